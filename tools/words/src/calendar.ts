import { readEntries, type Lists } from './lists.js';

/** The day of every word that has ever been an answer, withdrawn ones included. */
export type Calendar = ReadonlyMap<string, number>;

export const calendarPath = (length: number): string => `calendar/${length}.txt`;

export function readCalendar(folder: URL, length: number): Calendar {
  const pins = readEntries(folder, calendarPath(length)).map((line) => line.split(' '));
  return new Map(pins.map(([day, word = '']) => [word, Number(day)]));
}

/** How a list of answers breaks the days that are published, one line each. */
export function movedDays(answers: readonly string[], calendar: Calendar): string[] {
  const moved = answers.flatMap((word, day) => {
    const published = calendar.get(word) ?? day;
    return published === day ? [] : [`"${word}" is published for day ${published}, not ${day}`];
  });
  const lastDay = Math.max(-1, ...calendar.values());
  return lastDay < answers.length ? moved : [...moved, `day ${lastDay} has no word`];
}

/** The published days that the answers of any length break, one line each. */
export const calendarFaults = ({ answers, folder }: Lists): string[] =>
  [...answers].flatMap(([length, words]) =>
    movedDays(words, readCalendar(folder, length)).map(
      (fault) => `lists/answers/${length}.txt: ${fault}`,
    ),
  );

/** The calendar's file, with the words that are new to it at the end. */
export function calendarText(answers: readonly string[], calendar: Calendar): string {
  const pins = new Map([...calendar, ...answers.map((word, day) => [word, day] as const)]);
  return [
    '# The day of every answer ever published. `npm run words` appends to it; do not edit it.',
    ...[...pins].map(([word, day]) => `${day} ${word}`),
    '',
  ].join('\n');
}
