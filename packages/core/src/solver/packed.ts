/**
 * Scores a guess against all the targets, into an array that the next call overwrites. A code holds
 * the marks as base-3 digits from the lowest up: 0 absent, 1 present, 2 correct. That of the longest
 * word is too large for 32 bits, and exact as a float.
 */
export type Scorer = (guess: string) => Float64Array;

/** One bit for each copy of the letter at a position. A letter counts once, at its last copy. */
function placesOf(word: string, position: number): number {
  let places = 0;
  for (let copy = 0; copy < word.length; copy++) {
    if (word.charCodeAt(copy) === word.charCodeAt(position)) places |= 1 << copy;
  }
  return places >> position > 1 ? 0 : places;
}

/** The marks of one letter, which depend only on its places in the guess and in the target. */
function codeOf(guessed: number, held: number): number {
  let spare = held & ~guessed;
  let code = 0;
  for (let place = 1, digit = 1; place <= guessed; place *= 2, digit *= 3) {
    if (guessed & held & place) code += 2 * digit;
    else if (guessed & place && spare) {
      spare &= spare - 1;
      code += digit;
    }
  }
  return code;
}

/**
 * Packs each letter of each target into an integer. Targets that hold a letter in the same places
 * share its marks, so a pair costs one addition for each letter that it has in common. The targets
 * and the guesses are already letters, and of one length.
 */
export function pack(targets: readonly string[]): Scorer {
  /** For each letter, lists of its places and then the targets that have it just there. */
  const holders: (number[][] | undefined)[] = [];
  targets.forEach((word, index) => {
    for (let position = 0; position < word.length; position++) {
      const places = placesOf(word, position);
      if (!places) continue;
      const lists = (holders[word.charCodeAt(position)] ??= []);
      if (!lists.find((list) => list[0] === places)?.push(index)) lists.push([places, index]);
    }
  });
  const codes = new Float64Array(targets.length);
  return (guess) => {
    codes.fill(0);
    for (let position = 0; position < guess.length; position++) {
      const lists = holders[guess.charCodeAt(position)];
      const guessed = lists && placesOf(guess, position);
      if (!guessed) continue;
      for (const list of lists) {
        const code = codeOf(guessed, list[0] ?? 0);
        for (let next = 1; next < list.length; next++) {
          const index = list[next] ?? 0;
          codes[index] = (codes[index] ?? 0) + code;
        }
      }
    }
    return codes;
  };
}
