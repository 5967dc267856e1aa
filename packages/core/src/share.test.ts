import { expect, it } from 'vitest';
import { sharedText } from './share.js';

it.each([
  [{}, 'Recreo 2/6\n\n🟩'],
  [
    { title: 'A', puzzle: 0, hinted: true, url: 'https://a.example' },
    'A 0 2/6 💡\n\n🟩\n\nhttps://a.example',
  ],
])('shares a result with %j', (options, text) => {
  expect(sharedText({ headline: '2/6', squares: '🟩' }, options)).toBe(text);
});
