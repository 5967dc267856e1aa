export const LENGTHS = { four: 4, five: 5, six: 6, seven: 7 } as const;

/** Lower-case and without accents. Ñ is a letter of its own. */
export const fold = (word: string): string =>
  word.toLowerCase().normalize('NFD').replaceAll('n\u0303', 'ñ').replace(/\p{M}/gu, '');

export const isLowerCaseWord = (word: string): boolean => /^[a-zñáéíóúü]+$/.test(word);
