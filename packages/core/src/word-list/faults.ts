import { RecreoError } from '../error.js';

export const ambiguous = (line: number, why: string): RecreoError =>
  new RecreoError('word-list-ambiguous', `Line ${line}: ${why}.`);

export const notText = (what: string): RecreoError =>
  new RecreoError('word-list-not-text', `The list is ${what}. Save it as CSV UTF-8.`);

export const tooLarge = (limit: string): RecreoError =>
  new RecreoError('word-list-too-large', `The list is over ${limit}. Split it.`);
