import { until } from '../test/arcade.js';
import { openClass, pupilsIn } from '../test/classes.js';
import { drive } from './crowd.js';

const LETTERS = 'murcielago';
const words = Array.from({ length: 100 }, (_, n) => ({
  word: `${LETTERS} ${[...String(n)].map((digit) => LETTERS[digit]).join('')}`,
}));
const nicknames = Array.from({ length: 40 }, (_, n) => `Alumno ${n}`);

/** A class of 40 plays 100 words of hangman letter by letter. Then its room opens after a restart. */
export async function bigRoom(arcade) {
  const teacher = await arcade.player(null);
  const code = await openClass(teacher, 'hangman', { words });
  const pupils = await pupilsIn(arcade, code, ...nicknames);
  for (const player of [teacher, ...pupils]) player.heard = null;
  await teacher.move({ type: 'start' });
  await until(() => pupils.every(({ board }) => board));
  const script = words.flatMap(() => [
    ...[...LETTERS].map((letter) => ({ type: 'guess', letter })),
    { type: 'continue' },
  ]);
  const began = performance.now();
  await Promise.all(
    pupils.map(async (pupil) => {
      for (const move of script.slice(0, -2)) await pupil.move(move);
    }),
  );
  const playedMs = performance.now() - began;
  const moves = (script.length - 2) * pupils.length;

  await arcade.restart();
  const reader = arcade.visitor();
  const ask = () => reader.get('/rankings/wordle');
  await drive([ask], 0.5, 0);
  await teacher.connect();
  const opening = performance.now();
  let openedMs;
  const opened = teacher
    .ask('class:join', { code })
    .then(() => (openedMs = performance.now() - opening));
  const waits = [];
  while (openedMs === undefined) {
    const asked = performance.now();
    await ask();
    waits.push(performance.now() - asked);
  }
  await opened;
  if (teacher.view.players[0].result.cleared !== 99)
    throw new Error('The room did not open whole.');
  return {
    moves,
    'moves/s in play': Math.round((moves * 1000) / playedMs),
    'opens in, ms': Math.round(openedMs),
    'other requests meanwhile': waits.length,
    'their longest wait, ms': Math.round(Math.max(...waits)),
  };
}
