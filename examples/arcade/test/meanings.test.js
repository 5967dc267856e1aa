import { launchChromium } from '@recreo/browsers/chromium';
import { meanings } from '@recreo/words-es/meanings';
import { expect, onTestFinished, test } from 'vitest';
import { startMatch } from './arcade.js';
import { useArcade } from './use-arcade.js';

const arcade = useArcade('sqlite');

test('a revealed word shows its meaning, alone and in a match, from a script that may be late', async () => {
  const [member, friend] = await arcade.players('Ana', 'Bea');
  const browser = await launchChromium();
  onTestFinished(() => browser.close());
  const page = await browser.newPage({ locale: 'es', baseURL: arcade.server.url });
  const [name, value] = member.cookie.split('=');
  await page.context().addCookies([{ name, value, url: arcade.server.url }]);
  const win = async () => {
    await page.locator('[part=keyboard]').waitFor();
    const [{ id }] = await arcade.store.query('select id from tables order by "createdAt" desc');
    const { answer } = await arcade.secrets(id);
    expect(await page.getByText(meanings[answer]).count()).toBe(0);
    await page.keyboard.insertText(answer);
    await page.keyboard.press('Enter');
    return page.locator('[part~=clue]').getByText(meanings[answer]);
  };

  const held = [];
  await page.route('**/recreo-meanings.js', (route) => held.push(route));
  await page.goto('/', { waitUntil: 'networkidle' });
  expect(held).toEqual([]);
  await page.goto('/play/wordle', { waitUntil: 'domcontentloaded' });
  const meaning = await win();
  await page.locator('.winning').waitFor();
  expect([held.length, await meaning.count()]).toEqual([1, 0]);
  await held[0].continue();
  await meaning.waitFor();
  await page.unrouteAll();

  await friend.ask('match:create', { game: 'wordle' });
  await page.goto(`/rooms/${friend.table.code}`);
  await page.getByRole('button', { name: '¡Listo!' }).click();
  await startMatch(null, [friend]);
  await friend.act({ type: 'leave' });
  await (await win()).waitFor();
});
