// A host's own words: their clues, their language, and entries that are more than a row of letters.
import { describe, expect, it } from 'vitest';
import { drive, useHost } from '../../test/host.js';
import { hostMatch } from '../../test/players.js';

const host = useHost();
const words = async (game) => (await game.view()).rows.map(({ word }) => word);
const clues = (game) => game.part('clue').allInnerTexts();
const LONG = 'Mamífero doméstico de la familia de los cánidos, de tamaño y pelaje muy diversos. '
  .repeat(4)
  .slice(0, 300);

async function open(attributes, options) {
  const game = await host.open(`<recreo-wordle ${attributes}></recreo-wordle>`, options);
  await game.element.focus();
  return game;
}

async function revealed(game) {
  await game.click('Abandonar', 'Abandonar');
  return (await game.view()).answer;
}

describe('a clue', () => {
  it('shows as text from the start, is announced, and goes out with the end', async () => {
    const clue = '<b>dog</b> & co';
    const game = await open('');
    await game.set({ words: { answers: ['perro'], guesses: null, clues: { perro: clue } } });
    expect(await clues(game)).toEqual([clue]);
    expect(await game.element.getByLabel('Tu palabra').getAttribute('aria-description')).toBe(
      `Pista: ${clue}`,
    );
    await game.enter('perro');
    expect(await clues(game)).toEqual([clue]);
    expect((await game.heard()).filter((line) => line === `Pista: ${clue}`)).toHaveLength(1);
    expect((await game.fired('end'))[0].words).toEqual([{ word: 'perro', clue, won: true }]);
  });

  it('is nowhere until the word is, with clue-at="end"', async () => {
    const game = await open('words="perro: dog" clue-at="end" attempts="2"');
    await game.enter('gatos');
    expect(await game.run(({ shadowRoot }) => shadowRoot.innerHTML)).not.toContain('dog');
    await game.enter('luces');
    expect(await clues(game)).toEqual(['dog']);
    expect((await game.heard()).slice(-2)).toEqual(['La palabra era PERRO', 'Pista: dog']);
  });

  it('can be edited under a game, begun or not, and between visits', async () => {
    const list = (mark) =>
      [...'abcdefghijklmnop'].map((letter) => `${letter}aaaa: ${letter} ${mark}`).join('\n');
    const game = await open(`dictionary="none" words="${list('first')}"`);
    const [letter] = (await clues(game))[0];
    await game.set({ words: list('second') });
    expect(await clues(game)).toEqual([`${letter} second`]);
    await game.enter('zzzzz');
    await game.set({ words: list('third') });
    expect([await clues(game), await words(game)]).toEqual([[`${letter} third`], ['zzzzz']]);
    await game.set({ clueAt: 'end' });
    expect([await clues(game), await words(game)]).toEqual([[], ['zzzzz']]);
    await game.page.reload();
    expect([await clues(game), await words(game)]).toEqual([[`${letter} first`], ['zzzzz']]);
  });

  it.each([
    [320, 568],
    [390, 844],
    [844, 390],
  ])(
    'of 300 characters shows whole at %i×%i, with the board and the keys',
    async (width, height) => {
      const game = await open(`words="palabra;pista\nperro;${LONG}"`, {
        viewport: { width, height },
      });
      const trouble = () =>
        game.run(({ shadowRoot }) => {
          const all = (selector) => [...shadowRoot.querySelectorAll(selector)];
          const clue = all('.clue')[0].getBoundingClientRect();
          const isBad = (node) => {
            const { top, bottom, left, right, height } = node.getBoundingClientRect();
            const isUnderClue =
              top < clue.bottom && bottom > clue.top && left < clue.right && right > clue.left;
            return isUnderClue || height < 24 || bottom > innerHeight;
          };
          const scrolling = all('.screen, .clue').filter(
            (node) => node.scrollHeight > node.clientHeight + 1,
          );
          return [...scrolling, ...all('.tile, .key, .button').filter(isBad)].map(
            (node) => node.className,
          );
        });
      expect([await clues(game), await trouble()]).toEqual([[LONG], []]);
      await revealed(game);
      expect([await clues(game), await trouble()]).toEqual([[LONG], []]);
    },
  );
});

describe('a meaning', () => {
  const meanings = { gatos: 'Felinos.' };

  it('shows once a built-in word is revealed, and is no clue', async () => {
    const game = await open('answer="gatos"');
    await game.set({ meanings });
    await game.enter('luces');
    expect(await clues(game)).toEqual([]);
    await game.enter('gatos');
    expect(await game.part('meaning').innerText()).toBe('Felinos.');
    expect(await game.heard()).toContain('Significado: Felinos.');
    expect((await game.fired('end'))[0].words).toEqual([{ word: 'gatos', clue: null, won: true }]);
  });

  it('shows in a match to the player who has the word, and not to one who is out', async () => {
    const markup =
      '<recreo-match id="ana"></recreo-match><recreo-match id="biel"></recreo-match><recreo-match id="eva"></recreo-match>';
    const { page } = await host.open(markup, { scripts: ['core', 'recreo-match'] });
    const seats = ['ana', 'biel', 'eva'].map((id) => drive(page, `#${id}`));
    await hostMatch(page, 'wordle');
    const send = (seat, action) => seat.run(({ session }, sent) => session.send(sent), action);
    for (const type of ['join', 'ready']) for (const seat of seats) await send(seat, { type });
    for (const seat of seats) await seat.set({ meanings });
    await page.clock.runFor(8000);
    for (const word of ['luces', 'perro', 'nieve'])
      await send(seats[1], { type: 'move', action: { type: 'guess', word } });
    await send(seats[0], { type: 'move', action: { type: 'guess', word: 'gatos' } });
    await seats[1].part('result').waitFor();
    expect(await seats[0].part('meaning').innerText()).toBe('Felinos.');
    expect([await clues(seats[1]), await clues(seats[2])]).toEqual([[], []]);
  });

  it.each([
    ['is not shown for a word of the page’s own', 'words="gatos"', []],
    [
      'is shown in any language if the page gives it',
      'answer="gatos" words-lang="en"',
      ['Felinos.'],
    ],
  ])('%s', async (_, attributes, expected) => {
    const game = await open(attributes);
    await game.set({ meanings });
    expect([await revealed(game), await clues(game)]).toEqual(['gatos', expected]);
  });
});

describe('an entry with an article', () => {
  const MIXED = 'el gato\nluces\nel perro\ncol·legi\ngato\nnieve';

  it('is played without it, with its clue', async () => {
    const game = await open('words="el perro: the dog"');
    expect(await clues(game)).toEqual(['the dog']);
    await game.enter('perro');
    expect((await game.result()).won).toBe(true);
  });

  it('moves no day of a list that has bare words, and comes in free play', async () => {
    const game = await open(`words="${MIXED}" storage="none"`);
    const answerWith = (properties) =>
      game.run(async (element, values) => {
        await Object.assign(element, values).updateComplete;
        element.session.send({ type: 'give-up' });
        return element.session.view.answer;
      }, properties);
    const [days, free] = [[], new Set()];
    for (let seed = 0; seed < 20; seed++) free.add(await answerWith({ seed: `s${seed}` }));
    for (let puzzle = 0; puzzle < 5; puzzle++) days.push(await answerWith({ puzzle }));
    expect(days).toEqual(['luces', 'gato', 'nieve', 'luces', 'gato']);
    expect([...free].sort()).toEqual(['col·legi', 'gato', 'luces', 'nieve', 'perro']);
  });

  it('has its day where no word is bare', async () => {
    expect(await revealed(await open('words="el gato\nel perro" puzzle="1"'))).toBe('perro');
  });
});

describe('words-lang', () => {
  it('gives Catalan its Ç and its help, and takes guesses that are not Spanish', async () => {
    const game = await open('words="plaça" words-lang="ca"');
    await game.enter('cotxe', 'placa');
    expect(await game.button('Ñ').count()).toBe(0);
    await game.click('Cómo se juega');
    expect(await game.text()).toMatch(/Si es COSTA[^]*la Ç es otra letra\. La L·L ocupa dos/);
    await game.click('Volver', /^P,/, /^L,/, /^A,/, 'Ç', /^A,/, 'Enviar');
    expect([await words(game), (await game.result()).won]).toEqual([
      ['cotxe', 'placa', 'plaça'],
      true,
    ]);
  });

  it.each(['collegi', 'col·legi'])('takes %s for col·legi, and shows its dot', async (typed) => {
    const game = await open('words="el col·legi" words-lang="ca"');
    await game.enter(typed);
    expect(await game.part('correct').allInnerTexts()).toEqual([
      'C',
      'O',
      'L·',
      'L',
      'E',
      'G',
      'I',
    ]);
  });

  it('plays an English answer with 26 letters and no dictionary', async () => {
    const game = await open('answer="horse" words-lang="en"');
    await game.enter('mouse', 'horse');
    expect([await words(game), (await game.view()).alphabet.length]).toEqual([
      ['mouse', 'horse'],
      26,
    ]);
  });

  it('leaves the built-in words Spanish', async () => {
    const game = await open('words-lang="en"');
    expect((await game.view()).alphabet).toContain('ñ');
  });

  it('keeps the games of two languages on one page apart', async () => {
    const { page } = await host.open(
      `<recreo-wordle daily words="horse" words-lang="en"></recreo-wordle>
       <recreo-wordle daily words="cotxe" words-lang="ca"></recreo-wordle>`,
    );
    const [english, catalan] = [0, 1].map((index) => drive(page, `recreo-wordle >> nth=${index}`));
    await english.element.focus();
    await english.enter('horse');
    await page.reload();
    expect([await words(english), await catalan.part('keyboard').count()]).toEqual([['horse'], 1]);
  });
});

it.each([
  ['clue-at="never"', 'clueAt: expected start or end'],
  ['words-lang="fr"', 'wordsLang: expected es or ca or en'],
  ['draw="by-theme"', 'draw: expected every-word'],
  ['draw="every-word" daily', 'draw: expected none beside daily, puzzle or answer'],
])('names the mistake in %s', async (attributes, cause) => {
  expect(await (await open(attributes)).part('error').innerText()).toContain(cause);
});
