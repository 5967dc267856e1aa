import { expect, it } from 'vitest';
import * as controllers from './index.js';

const placeholdersOf = (text) => [...new Set(text.match(/\{\w+\}/g))].sort();

it.each(['wordle', 'hangman', 'memory'])(
  '%s has each message in three languages, with the same values',
  (game) => {
    const messages = Object.entries(controllers[`${game}ControllerMessages`]);
    expect(messages.length).toBeGreaterThan(15);
    for (const [key, texts] of messages) {
      expect(texts.filter(Boolean), key).toHaveLength(3);
      for (const text of texts) expect(placeholdersOf(text), key).toEqual(placeholdersOf(texts[0]));
    }
  },
);
