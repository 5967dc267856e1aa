import inChromium from '@recreo/browsers/vitest';

export default {
  test: {
    ...inChromium.test,
    include: ['{src,test}/**/*.test.ts'],
    // Each test has a browser context of its own, so files can share a process and load Playwright once.
    isolate: false,
  },
};
