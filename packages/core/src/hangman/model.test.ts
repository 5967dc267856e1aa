import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { hangman } from '../index.js';
import { checkLaws, hangmanActions, playScript, scripts } from '../testing/index.js';

const lists = [
  { id: 'animals', name: 'Animales', words: ['oso polar', 'pingüino', 'ñandú', 'Komodo'] },
  { id: 'places', name: 'Lugares', words: ['Perú', 'España', 'Guinea-Bisáu'] },
  { id: 'fruit', name: 'Frutas', words: ['ananá'] },
];
const clueOf = (word) => (word === 'Perú' ? null : `clue ${[...word].reverse().join('')}`);
const themes = lists.map((theme) => ({
  ...theme,
  clues: Object.fromEntries(theme.words.map((word) => [word, clueOf(word) ?? ''])),
}));

const plain = (text) =>
  text.toLowerCase().normalize('NFD').replaceAll('n\u0303', 'ñ').replace(/\p{M}/gu, '');
const isLetter = (text) => /^[a-zñ]$/.test(text);

/** The rules, restated plainly. It is told the words and the revealed position, which are drawn. */
class Model {
  round = 0;
  score = 0;
  cleared = 0;
  errors = 0;
  timeMs = 0;
  spent = [];

  constructor({ attempts = 8, roundMs = 60_000, rounds = null, continueOnLoss = false, ...more }) {
    Object.assign(this, { attempts, roundMs, continueOnLoss, canSolve: more.solve });
    this.rounds = rounds ?? (more.draw === 'every-word' ? 8 : null);
  }

  begin(word, now) {
    this.round++;
    this.word = [...word];
    this.slots = this.word.map((character) => (isLetter(plain(character)) ? null : character));
    Object.assign(this, { phase: 'playing', wrong: [], startedAt: now, times: 1 });
    this.endsAt = this.roundMs && now + this.roundMs;
  }

  finish(won, now) {
    if (won && this.endsAt) this.score += Math.floor((this.endsAt - now) / 1000) * this.times;
    if (won) this.cleared++;
    this.timeMs += now - this.startedAt;
    const isLast = this.round === this.rounds || (!won && !this.continueOnLoss);
    this.phase = isLast ? 'over' : won ? 'round-won' : 'round-lost';
    this.endsAt = null;
  }

  guess(letter) {
    const positions = [...this.word.keys()].filter((index) => plain(this.word[index]) === letter);
    if (positions.some((index) => this.slots[index] === null)) this.score += 10;
    for (const index of positions) this.slots[index] = this.word[index];
    if (positions.length === 0) this.err(letter);
  }

  solve(word) {
    const lettersIn = (text) => [...plain(text)].filter(isLetter).join('');
    const letters = lettersIn(word);
    if (letters === lettersIn(this.word.join(''))) for (const letter of letters) this.guess(letter);
    else if (letters !== '') this.err(`the word ${letters}`);
  }

  err(tried) {
    if (this.wrong.includes(tried)) return;
    this.wrong.push(tried);
    this.errors++;
    this.score -= 5;
  }

  joker(joker, now, revealed) {
    if (this.spent.includes(joker) || (joker !== 'reveal' && !this.roundMs)) return;
    if (joker === 'double-time' && now - this.startedAt >= 10_000) return;
    this.spent.push(joker);
    if (joker === 'extra-time') this.endsAt += 30_000;
    if (joker === 'double-time') this.times = 2;
    if (joker !== 'reveal') return;
    expect(this.slots[revealed]).toBeNull();
    this.slots[revealed] = this.word[revealed];
  }

  follow({ action, now, state, events }) {
    if (this.endsAt && now >= this.endsAt) this.finish(false, this.endsAt);
    if (action.type === 'give-up') {
      if (this.phase === 'playing') this.finish(false, now);
      this.phase = 'over';
    }
    if (action.type === 'continue' && this.phase.startsWith('round'))
      this.begin(state.round.word, now);
    if (this.phase !== 'playing') return;
    if (action.type === 'skip') {
      this.errors += this.attempts - this.wrong.length;
      return this.finish(false, now);
    }
    if (action.type === 'guess' && isLetter(plain(action.letter))) this.guess(plain(action.letter));
    if (action.type === 'solve' && this.canSolve) this.solve(action.word);
    if (action.type === 'joker')
      this.joker(action.joker, now, events.find(({ type }) => type === 'revealed')?.position);
    if (!this.slots.includes(null)) this.finish(true, now);
    else if (this.wrong.length === this.attempts) this.finish(false, now);
  }
}

describe.each([
  [{}, ['extra-time', 'double-time', 'joker-expired', 'time']],
  [{ attempts: 2, rounds: 8, continueOnLoss: true }, ['round-lost', 'attempts', 'time']],
  [{ attempts: 3, roundMs: null, rounds: 6 }, ['attempts', 'run-won']],
  [
    { draw: 'every-word', solve: true, clueAt: 'end', attempts: 3, continueOnLoss: true },
    ['round 8', 'solved', 'wrong-word', 'attempts'],
  ],
])('with the options %j', (options, landmarks) => {
  const game = hangman({ themes, ...options });

  it('obeys the laws', () => {
    expect(() => checkLaws(game, hangmanActions())).not.toThrow();
  });

  it('agrees with a plain model, keeps its secrets, and is played far', () => {
    const reached = new Set();
    const property = fc.property(scripts(hangmanActions()), (script) => {
      const model = new Model(options);
      model.begin(game.start(script.seed).round.word, 0);
      for (const turn of playScript(game, script)) {
        model.follow(turn);
        const { phase, round, slots, score, endsAt, cleared, errors, timeMs } = model;
        const word = model.word.join('');
        const view = game.view(turn.state);
        const result = game.result(turn.state);
        expect([view.phase, view.round, view.slots, view.score, view.endsAt]).toEqual([
          phase,
          round,
          slots,
          score,
          endsAt,
        ]);
        expect([view.attemptsLeft, view.word]).toEqual([
          model.attempts - model.wrong.length,
          phase === 'playing' ? null : word,
        ]);
        expect([result.over, result.score, result.cleared, result.errors]).toEqual([
          phase === 'over',
          score,
          cleared,
          errors,
        ]);
        if (phase !== 'playing') expect(result.timeMs).toBe(timeMs);

        const concealed = game.concealedView(turn.state);
        const told = JSON.stringify([
          { ...concealed, history: concealed.history.filter(({ won }) => !won) },
          turn.events,
        ]);
        if (slots.includes(null)) expect(told).not.toContain(word);
        for (const shown of [view, concealed]) {
          expect(shown.clue).toBe(options.clueAt === 'end' && !shown.word ? null : clueOf(word));
          for (const entry of shown.history)
            expect(entry.clue ?? null).toBe(entry.word && clueOf(entry.word));
        }
        const marks = [
          phase,
          `round ${round}`,
          view.outcome,
          view.gaveUp && 'gave-up',
          result.won && 'run-won',
          ...model.spent,
          ...turn.events.map(({ type, reason }) => reason ?? type),
        ];
        for (const mark of marks) reached.add(mark);
      }
    });
    fc.assert(property, { numRuns: Math.max(100, fc.readConfigureGlobal().numRuns) });
    expect([...reached]).toEqual(
      expect.arrayContaining(['round-won', 'round 6', 'over', 'reveal', 'gave-up', ...landmarks]),
    );
  });
});

it('changes theme every round, and uses a theme up before a word comes again', () => {
  const game = hangman({ themes, attempts: 1, continueOnLoss: true });
  fc.assert(
    fc.property(fc.string(), (seed) => {
      const seen = new Map(themes.map(({ name }) => [name, []]));
      let state = game.start(seed);
      for (let count = 0; count < 40; count++) {
        const { theme, word } = state.round;
        const { words } = themes.find(({ name }) => name === theme);
        const earlier = seen.get(theme);
        expect(words).toContain(word);
        expect(earlier.slice(earlier.length - (earlier.length % words.length))).not.toContain(word);
        if (words.length > 1) expect(word).not.toBe(earlier.at(-1));
        earlier.push(word);
        state = game.step(state, { type: 'continue' }, state.endsAt).state;
        expect(state.round.theme).not.toBe(theme);
      }
    }),
  );
});
