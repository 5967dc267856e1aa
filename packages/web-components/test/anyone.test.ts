import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { describe, expect, it } from 'vitest';
import { PHONE, useHost } from './host.js';
import { missCells, watchUntil } from './players.js';
import { TOURS } from './screens.js';

const host = useHost();
const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');
const WCAG = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa', 'best-practice'];

/** axe waits on timers, so it gets the real ones in a world of its own, where the clock runs. */
async function violations({ context, page, run }) {
  // axe judges no contrast over a gradient, so the paper's faint lines are taken away.
  await run(({ shadowRoot }) =>
    shadowRoot.querySelector('.paper')?.style.setProperty('background', 'none'),
  );
  const devtools = await context.newCDPSession(page);
  const { frameTree } = await devtools.send('Page.getFrameTree');
  const { executionContextId: contextId } = await devtools.send('Page.createIsolatedWorld', {
    frameId: frameTree.frame.id,
  });
  const expression = `${AXE}; axe.run(document.querySelector('main > *'), { runOnly: ${JSON.stringify(WCAG)} })
    .then(({ violations }) => violations.flatMap(({ id, nodes }) => nodes.map((node) => id + ' ' + node.html.slice(0, 150))))`;
  const { result, exceptionDetails } = await devtools.send('Runtime.evaluate', {
    expression,
    contextId,
    awaitPromise: true,
    returnByValue: true,
  });
  expect(exceptionDetails).toBeUndefined();
  return result.value;
}

describe('axe', () => {
  it.each(Object.keys(TOURS))(
    'finds nothing on any screen of %s, in light or dark',
    async (name) => {
      const { markup, scripts, walk } = TOURS[name];
      const game = await host.open(markup, { ...PHONE, scripts, reducedMotion: 'reduce' });
      const found = [];
      await walk(game, async (screen) => {
        for (const colorScheme of ['light', 'dark']) {
          await game.page.emulateMedia({ colorScheme });
          found.push(
            ...(await violations(game)).map(
              (violation) => `${screen}, ${colorScheme}: ${violation}`,
            ),
          );
        }
      });
      expect(found).toEqual([]);
    },
  );

  it('does look inside an element', async () => {
    const game = await host.open('<recreo-hangman style="--recreo-muted: #eee"></recreo-hangman>', {
      reducedMotion: 'reduce',
    });
    expect((await violations(game)).join()).toContain('color-contrast');
  });
});

describe('by keyboard and announcements alone', () => {
  async function listen(markup) {
    const game = await host.open(markup, { lang: 'en' });
    const press = async (...keys) => {
      for (const key of keys) await game.page.keyboard.press(key);
    };
    const focused = () =>
      game.run(
        ({ shadowRoot: { activeElement } }) => activeElement?.ariaLabel ?? activeElement?.innerText,
      );
    const tabTo = async (name) => {
      for (let count = 0; count < 10 && (await focused()) !== name; count++) await press('Tab');
      expect(await focused()).toBe(name);
    };
    return {
      ...game,
      press,
      focused,
      tabTo,
      last: async (count = 1) => (await game.heard()).slice(-count).join(' '),
    };
  }

  it('hangman is finished', async () => {
    const game = await listen(
      '<recreo-hangman words="oso polar" theme="Animals" rounds="1"></recreo-hangman>',
    );
    await game.tabTo('Play');
    await game.press('Enter');
    expect([await game.focused(), await game.last()]).toEqual([
      'Letter',
      expect.stringMatching(/^Round 1 of 1\. Animals\. 8 letters: (blank, ){3}space/),
    ]);
    await game.enter('o', 'z');
    expect(await game.last(2)).toBe(
      'O, right. 8 letters: O, blank, O, space, blank, O, blank, blank, blank Z, wrong. 7 attempts left',
    );
    await game.enter(...'splar');
    expect([await game.focused(), await game.last()]).toEqual([
      'You got them all!',
      expect.stringContaining('oso polar. Score: 115'),
    ]);
    await game.press('Space');
    await game.enter('Ana');
    expect(await game.focused()).toBe('Play');
  });

  it('Wordle is finished', async () => {
    const game = await listen('<recreo-wordle answer="gatos"></recreo-wordle>');
    await game.tabTo('Your guess');
    await game.enter('salsa');
    expect(await game.last(2)).toBe(
      'salsa: S elsewhere, A in place, L not there, S not there, A not there. 5 tries left.',
    );
    await game.enter('gatos');
    expect([await game.last(), await game.focused()]).toEqual([
      'Solved in 2 tries!',
      'Solved in 2 tries!',
    ]);
    await game.tabTo('Share');
  });

  it.each(['pattern', 'sequence'])('memory is won as a %s', async (mode) => {
    const game = await listen(`<recreo-memory start-level="19" mode="${mode}"></recreo-memory>`);
    await game.tabTo('Play');
    await game.press('Enter', 'Enter');
    for (const level of [19, 20]) {
      await watchUntil(game, 'recalling');
      const told = (await game.heard())
        .join('\n')
        .split(`Level ${level}. Grid of 8 rows and 8 columns`)[1];
      for (const [cell, row, col] of told.matchAll(/row (\d), column (\d)/g)) {
        const [, atRow, atCol] = /row (\d), column (\d)/.exec(await game.focused());
        await game.press(
          ...Array(Math.abs(row - atRow)).fill(row > atRow ? 'ArrowDown' : 'ArrowUp'),
        );
        await game.press(
          ...Array(Math.abs(col - atCol)).fill(col > atCol ? 'ArrowRight' : 'ArrowLeft'),
        );
        expect(await game.focused()).toBe(cell);
        await game.press('Enter');
      }
    }
    expect(await game.last()).toMatch(/^Levels 19 to 20 cleared! Levels: 2\. .* Errors: 0/);
    await game.tabTo('Play again');
  });

  it('an element can be focused as soon as it is added', async () => {
    const game = await listen('');
    await game.page.evaluate(() =>
      document.body.appendChild(document.createElement('recreo-wordle')).focus(),
    );
    expect(await game.focused()).toBe('Your guess');
  });

  it('the focus is never taken from the page', async () => {
    const game = await listen('<recreo-memory></recreo-memory><input autofocus>');
    await game.page.locator('input').focus();
    await game.run((element) => element.start());
    await game.page.clock.runFor(4000);
    expect(await game.page.evaluate(() => document.activeElement.localName)).toBe('input');
  });
});

it.each(['none', 'active'])(
  'the three marks differ by more than colour (forced colours: %s)',
  async (forcedColors) => {
    const game = await host.open('<recreo-wordle answer="gatos"></recreo-wordle>', {
      forcedColors,
    });
    await game.element.focus();
    await game.enter('salsa');
    for (const kind of ['tile', 'key']) {
      const shapes = ['correct', 'present', 'absent'].map((mark) =>
        game.element
          .locator(`.${kind}.${mark}`)
          .first()
          .evaluate((tile) => {
            const { content, borderRadius, borderRightWidth } = getComputedStyle(tile, '::after');
            return content === 'none' || borderRightWidth === '0px' ? 'nothing' : borderRadius;
          }),
      );
      expect(await Promise.all(shapes)).toEqual(['0px', '50%', 'nothing']);
    }
  },
);

describe('flashes', () => {
  const animations = (game) =>
    game.run(({ shadowRoot }) =>
      shadowRoot.getAnimations().map(({ effect }) => ({
        iterations: effect.getTiming().iterations,
        changesLight: effect
          .getKeyframes()
          .some((frame) =>
            Object.keys(frame).some((name) => /color|opacity|filter|visibility/i.test(name)),
          ),
      })),
    );

  it.each([
    ['a win', 'gatos'],
    ['a loss', 'luces'],
  ])('%s moves once and never blinks, and is still under reduced motion', async (_, word) => {
    for (const reducedMotion of ['no-preference', 'reduce']) {
      const game = await host.open('<recreo-wordle answer="gatos" attempts="1"></recreo-wordle>', {
        reducedMotion,
      });
      // Held, so that a slow machine still finds them.
      await (
        await game.context.newCDPSession(game.page)
      ).send('Animation.setPlaybackRate', { playbackRate: 0 });
      await game.element.focus();
      await game.enter(word);
      const running = await animations(game);
      expect(running.length > 0).toBe(reducedMotion !== 'reduce');
      expect(
        running.filter(({ iterations, changesLight }) => iterations !== 1 || changesLight),
      ).toEqual([]);
    }
  });

  it('the fastest level changes at most three times a second, and a loss does not blink', async () => {
    const game = await host.open(
      '<recreo-memory start-level="20" mode="sequence" max-errors="1"></recreo-memory>',
    );
    await game.run((element) => {
      window.changes = [];
      element.addEventListener('recreo-update', () => window.changes.push(performance.now()));
      element.start();
    });
    await missCells(game, 1);
    const changes = await game.page.evaluate(() => window.changes);
    expect(changes.length).toBeGreaterThan(22);
    expect(changes.filter((at, index) => changes[index + 3] - at < 1000)).toEqual([]);
    expect((await animations(game)).filter(({ changesLight }) => changesLight)).toEqual([]);
  });
});
