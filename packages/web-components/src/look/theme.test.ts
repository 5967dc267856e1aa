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

it.each(['hangman', 'wordle', 'memory'])(
  'has exactly the parts that the manifest documents for %s',
  async (name) => {
    const { markup, walk } = TOURS[name];
    const game = await host.open(markup);
    await game.set({ fullscreenButton: true });
    const seen = new Set();
    const collect = async () => {
      const parts = await game.run(({ shadowRoot }) =>
        [...shadowRoot.querySelectorAll('[part]')].map(({ part }) =>
          part.contains('primary') ? 'primary' : part[0],
        ),
      );
      for (const part of parts) seen.add(part);
    };
    await walk(game, collect);
    await game.set({ attempts: 0, maxErrors: 0 });
    await collect();
    expect([...seen].sort()).toEqual(names(elements[`recreo-${name}`].cssParts));
  },
);
