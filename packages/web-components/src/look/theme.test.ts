import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { useHost } from '../../test/host.js';
import { TOURS } from '../../test/screens.js';
import { baseStyles } from './styles.js';

const host = useHost();
const manifest = JSON.parse(readFileSync('dist/custom-elements.json', 'utf8'));
const elements = Object.fromEntries(
  manifest.modules.map(({ declarations: [element] }) => [element.tagName, element]),
);
const names = (items) => items.map(({ name }) => name).sort();
const style = (locator, name) =>
  locator.first().evaluate((part, name) => getComputedStyle(part)[name], name);

it('is restyled by variables and parts alone', async () => {
  const game = await host.open(
    `<recreo-wordle answer="gatos"></recreo-wordle>
     <style>
       :root { --recreo-background: rgb(1, 2, 3); --recreo-correct: rgb(245, 121, 58); --recreo-font: serif; --recreo-radius: 0px }
       recreo-wordle { height: 30em; min-height: 0 }
       recreo-wordle::part(tile present) { border-radius: 50% }
       recreo-wordle::part(key) { font-weight: 400 }
     </style>`,
    { colorScheme: 'dark' },
  );
  await game.element.focus();
  await game.enter('salsa');
  expect([
    await style(game.part('frame'), 'backgroundColor'),
    await style(game.part('frame'), 'height'),
    await style(game.part('correct'), 'backgroundColor'),
    await style(game.part('correct'), 'borderRadius'),
    await style(game.part('present'), 'borderRadius'),
    await style(game.part('key'), 'fontFamily'),
    await style(game.part('key'), 'fontWeight'),
  ]).toEqual(['rgb(1, 2, 3)', '480px', 'rgb(245, 121, 58)', '0px', '50%', 'serif', '400']);
});

it("follows the device's scheme unless the host sets one", async () => {
  const game = await host.open('<recreo-memory></recreo-memory>', { colorScheme: 'dark' });
  const scheme = () => style(game.part('frame'), 'colorScheme');
  expect(await scheme()).toBe('dark');
  await game.set({ colorScheme: 'light' });
  expect(await scheme()).toBe('light only');
});

it('has exactly the variables that the manifest documents', () => {
  const used = [...new Set(baseStyles.join().match(/--recreo-[\w-]+/g))].sort();
  for (const element of Object.values(elements)) expect(names(element.cssProperties)).toEqual(used);
  expect(Object.keys(elements)).toHaveLength(4);
});

/** The options and the words that lead to the parts that only an exercise has. */
const EXERCISES = {
  hangman: ['words="sol: astro" draw="every-word" solve', ['mar', 'sol']],
  wordle: ['words="gatos: felinos" draw="every-word" mode="hard"', ['gatos', '']],
};

/** Gives an element a host's game that never answers, and makes a move in it. */
async function leaveUnanswered(game, name) {
  await game.page.addScriptTag({ url: '/core.js' });
  await game.run(async (element, id) => {
    const { core } = window;
    const rules = {
      hangman: () => core.hangman({ themes: [{ id: 'a', name: 'A', words: ['sol'] }] }),
      wordle: () => core.wordle({ words: core.fiveLetters }),
      memory: () => core.memory(),
    }[id]();
    const { state } = rules.step(rules.start(''), { type: 'tick' }, 10_000);
    const [view, result] = [rules.view(state), rules.result(state)];
    element.session = { view, result, now: () => 10_000, send() {}, subscribe: () => () => {} };
    await element.updateComplete;
    element.focus();
  }, name);
  if (name === 'memory') await game.part('cell').first().click();
  else await game.enter(name === 'wordle' ? 'gatos' : 'a');
}

it.each(['hangman', 'wordle', 'memory'])(
  'has exactly the parts that the manifest documents for %s',
  async (name) => {
    const { markup, walk } = TOURS[name];
    let game = await host.open(markup);
    await game.set({ fullscreenButton: true });
    const seen = new Set();
    const collect = async () => {
      const parts = await game.run(({ shadowRoot }) =>
        [...shadowRoot.querySelectorAll('[part]')].map(
          ({ part }) => [...part].findLast((each) => /^primary$|-button$/.test(each)) ?? part[0],
        ),
      );
      for (const part of parts) seen.add(part);
    };
    await walk(game, collect);
    await game.set({ attempts: 0, maxErrors: 0 });
    await collect();

    game = await host.open(`<recreo-${name}></recreo-${name}>`);
    await leaveUnanswered(game, name);
    await collect();
    const served = TOURS[`${name} on a server`] ?? TOURS[`${name} as a puzzle`];
    if (served) {
      game = await host.open(served.markup, { scripts: served.scripts });
      await served.walk(game, collect);
    }
    if (name in EXERCISES) {
      const [options, words] = EXERCISES[name];
      game = await host.open(`<recreo-${name} ${options}></recreo-${name}>`);
      if (name === 'hangman') await game.click('Jugar');
      await game.element.focus();
      for (const word of words) {
        await collect();
        await game.enter(word);
      }
      await collect();
    }
    expect([...seen].sort()).toEqual(names(elements[`recreo-${name}`].cssParts));
  },
);
