import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { hangman, match, memory, memoryMatchLimits, wordle } from '../index.js';
import {
  checkLaws,
  hangmanActions,
  matchActions,
  memoryActions,
  playScript,
  scripts,
  wordleActions,
} from '../testing/index.js';

// Each clue holds its word, so a test for a word that leaks also finds a clue that does.
const cluesFor = (list) => Object.fromEntries(list.map((word) => [word, `It is ${word}.`]));
const answers = ['gatos', 'perro', 'luces'];
const words = { answers, guesses: ['carta', 'salsa', 'curva'], clues: cluesFor(answers) };
const animals = ['murcielago', 'ballena', 'tortuga', 'camello'];
const themes = [{ id: 'a', name: 'A', words: animals, clues: cluesFor(animals) }];

/** For each game: its plays, the puzzle a board is on, and the answer it has not solved. */
const GAMES = {
  wordle: [
    wordle({ words, attempts: 2, clueAt: 'end' }),
    wordleActions(words),
    (board) => [1, board.answer],
    (board) => board.rows.at(-1)?.word !== board.target && board.answer,
  ],
  hangman: [
    hangman({ themes, attempts: 2, rounds: 3, solve: true, clueAt: 'end' }),
    hangmanActions(),
    ({ round }) => [round.number, round.word],
    (board) => board.outcome !== 'won' && board.round.word,
  ],
  memory: [
    memory(memoryMatchLimits),
    memoryActions(),
    ({ board }) => [board.level, board],
    () => false,
  ],
};

/** The order of the rules, as a key to sort by. */
const rank = ({ left, gaveUp = false, result }) =>
  result.cleared === 0 ? [0] : [-result.cleared, +(left || gaveUp), result.errors, result.timeMs];
const compare = (a, b) =>
  rank(a)
    .map((part, index) => part - rank(b)[index])
    .find(Boolean) ?? 0;

describe.each(Object.keys(GAMES))('a match of %s', (name) => {
  const [inner, plays, puzzleOf, unsolved] = GAMES[name];
  const game = match(inner);
  const matches = scripts(matchActions(plays));
  const forAll = (check) =>
    fc.assert(fc.property(matches, (script) => check(playScript(game, script), script)));
  const runOut = (state) => game.step(state, { type: 'tick' }, 1e9).state;

  it('obeys the laws', () => {
    expect(() =>
      checkLaws(game, matchActions(plays), { numRuns: fc.readConfigureGlobal().numRuns / 2 }),
    ).not.toThrow();
  });

  it('ends once it has started, with places in the order of the rules', () => {
    const reached = new Set();
    forAll((turns) => {
      for (const state of [...turns.map((turn) => turn.state), runOut(turns.at(-1).state)]) {
        const { phase, players } = game.view(state);
        if (phase === 'lobby' || phase === 'countdown') continue;
        const sorted = players.toSorted(compare);
        expect(players.map(({ place }) => place)).toEqual(
          players.map((player) => 1 + sorted.findIndex((other) => compare(other, player) === 0)),
        );
        reached
          .add(`${players.length} players`)
          .add(`place ${sorted.at(-1).place}`)
          .add(players.some(({ left }) => left) && 'leaver');
      }
      const last = turns.at(-1).state;
      if (last.phase !== 'lobby') expect(runOut(last)).toMatchObject({ phase: 'over', due: null });
      if (last.phase !== 'lobby')
        expect(runOut(last).at).toBeLessThanOrEqual(last.startsAt + 600_000);
    });
    expect([...reached]).toEqual(expect.arrayContaining(['16 players', 'place 3', 'leaver']));
  });

  it("gives each player the same puzzles, and nobody another's board or an unsolved answer", () => {
    forAll((turns, { seed }) => {
      const puzzles = new Map();
      // Each player's board must be what playing alone, with the same moves, gives.
      const alone = new Map();
      for (const { before, state, action, events, now } of turns) {
        const isMove = action.type === 'move' && !events.some(({ type }) => type === 'rejected');
        if (isMove)
          alone.set(
            action.player,
            inner.step(
              alone.get(action.player) ?? inner.start(seed),
              action.action,
              now - state.startsAt,
            ).state,
          );
        if (isMove)
          expect(state.seats.find(({ id }) => id === action.player).board).toEqual(
            alone.get(action.player),
          );

        const changed = state.seats.filter(
          (seat, index) => seat.board && seat !== before.seats[index],
        );
        for (const { id, board } of [
          ...changed,
          ...state.seats.slice(0, 1).filter((seat) => seat.board),
        ]) {
          const [number, puzzle] = puzzleOf(board);
          expect(puzzle).toEqual(puzzles.get(number) ?? puzzles.set(number, puzzle).get(number));

          const view = game.viewFor(state, id);
          const sent = game.eventsFor(events, id);
          const blind = { ...state, seats: state.seats.map((seat) => ({ ...seat, board })) };
          expect(view.board).toEqual(game.viewFor(blind, id).board);
          expect(sent.filter((event) => event.type === 'private' && event.player !== id)).toEqual(
            [],
          );
          expect(JSON.stringify(view.players)).not.toMatch(/"(rows|slots|lit|found|word)"/);
          const told = JSON.stringify([view, sent]);
          expect(told).not.toContain(seed);
          if (unsolved(board) && state.phase !== 'over')
            expect(told).not.toContain(unsolved(board));
        }
      }
    });
  });

  it('never gives a better place for leaving', () => {
    let compared = 0;
    fc.assert(
      fc.property(matches, fc.nat(), fc.nat(), (script, when, who) => {
        const turns = playScript(game, script);
        const inPlay = turns.filter(({ state }) => state.phase === 'playing');
        if (inPlay.length === 0) return;
        const fork = inPlay[when % inPlay.length];
        const { id: player } = fork.state.seats[who % fork.state.seats.length];
        const finalPlace = (state) => {
          for (const { action, now } of turns.slice(turns.indexOf(fork) + 1)) {
            if (action.type !== 'leave' || action.player !== player)
              state = game.step(state, action, now).state;
          }
          return game.view(runOut(state)).players.find(({ id }) => id === player).place;
        };
        const left = game.step(fork.state, { type: 'leave', player }, fork.now).state;
        expect(finalPlace(left)).toBeGreaterThanOrEqual(finalPlace(fork.state));
        compared++;
      }),
    );
    expect(compared).toBeGreaterThan(10);
  });
});
