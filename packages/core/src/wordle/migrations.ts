// The setups that stored recordings were made with. A recording holds only a digest of its state,
// so it cannot be converted: it is replayed as it was played.
import type { WordleSetup } from './options.js';

/** The keyboard once had a key for each accent of a fixed answer. */
export const earlierSetups = (setup: WordleSetup): WordleSetup[] =>
  setup.fullKeyboard === setup.rules.keyboard
    ? []
    : [{ ...setup, rules: { ...setup.rules, keyboard: setup.fullKeyboard } }];

/** A guess may have left the dictionary since. */
export const withoutDictionary = (setup: WordleSetup): WordleSetup[] =>
  [setup, ...earlierSetups(setup)].map((each) => ({ ...each, dictionary: null }));
