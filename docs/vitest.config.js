import inChromium from '@recreo/browsers/vitest';

export default {
  test: { ...inChromium.test, globalSetup: [inChromium.test.globalSetup, 'test/build-site.js'] },
};
