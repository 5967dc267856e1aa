import sharp from 'sharp';
import { expect, test } from 'vitest';
import { startMatch, until } from './arcade.js';
import { usePhones } from './browser.js';
import { useArcade } from './use-arcade.js';
import { PASSWORD } from './player.js';

const arcade = useArcade('sqlite');
const phone = usePhones(arcade);

const latestTable = async () =>
  (await arcade.store.query('select id, status from tables order by "createdAt" desc limit 1'))[0];

test.each(['es', 'ca', 'en'])('a visitor sees the open pages in %s', async (language) => {
  const { page, see } = await phone(null, language);
  for (const path of [
    '/',
    '/log-in',
    '/register',
    '/forgot-password',
    '/reset-password#token',
    '/rankings/hangman',
  ]) {
    await page.goto(path, { waitUntil: 'networkidle' });
    expect(await page.locator('html').getAttribute('lang')).toBe(language);
    if (language === 'es' || path === '/') await see(path);
  }
});

test('a guest plays hangman at once, through a reload, and may end a memory run', async () => {
  const { page, press, see } = await phone();
  await page.goto('/play/hangman');
  await press('Jugar');
  await page.locator('[part=word]').waitFor();
  const { answer } = await arcade.secrets((await latestTable()).id);
  await page.keyboard.insertText(answer[0]);
  await page.keyboard.press('Enter');
  await page.locator('[part~=hit]').waitFor();
  await page.reload();
  await page.locator('[part~=hit]').waitFor();
  await see('hangman');

  await page.goto('/play/memory');
  await press('Elegir nivel');
  await press('Nivel 5');
  await press('Empezar');
  await expect.poll(() => page.locator('[part=status]').innerText()).toMatch(/Nivel\s+5/);
  await see('memory');
  await press('Terminar');
  await expect.poll(async () => (await latestTable()).status).toBe('over');
});

test('a member wins a Wordle, is ranked, plays a friend, and manages the profile', async () => {
  const [member, friend] = await arcade.players('<b>Lucía</b>', 'Bea');
  const { page, press, see } = await phone(member);
  await page.goto('/play/wordle');
  await page.locator('[part=keyboard]').waitFor();
  await page.keyboard.insertText((await arcade.secrets((await latestTable()).id)).answer);
  await page.keyboard.press('Enter');
  await page.locator('.winning').waitFor();
  await see('wordle');
  await press('Jugar otra vez');
  await page.locator('[part=keyboard]').waitFor();
  await page.goto('/rankings/wordle');
  await expect.poll(() => page.locator('tbody bdi').allTextContents()).toEqual(['<b>Lucía</b>']);
  await see('ranking');

  await friend.ask('match:create', { game: 'wordle' });
  await page.goto(`/rooms/${friend.table.code}`);
  await press('¡Listo!');
  await see('room');
  await startMatch(null, [friend]);
  await friend.act({ type: 'leave' });
  await page.locator('[part=keyboard]').waitFor();
  await page.keyboard.insertText((await arcade.secrets(friend.table.id)).answer);
  await page.keyboard.press('Enter');
  await expect
    .poll(() => page.locator('[part=position]').innerText())
    .toMatch(/¡Has ganado!\s+Valoración: \+\d+/);
  await see('match');
  await page.locator('[slot=over] button').click();
  await page.locator('[part=limits]').waitFor();

  await page.goto('/profile');
  const buffer = await sharp({
    create: { width: 600, height: 400, channels: 3, background: '#e8743b' },
  })
    .png()
    .toBuffer();
  await page
    .locator('input[type=file]')
    .setInputFiles({ name: 'foto.png', mimeType: 'image/png', buffer });
  await page.locator('[name=name]').fill('Lucía');
  await page.keyboard.press('Enter');
  await expect
    .poll(() => member.get('/me'))
    .toMatchObject({ name: 'Lucía', photo: expect.any(String) });
  await until(() =>
    page
      .locator('main img')
      .first()
      .evaluate((image) => image.naturalWidth),
  );
  await expect.poll(() => page.locator('main li').count()).toBe(2);
  await see('profile');

  await page
    .locator('details')
    .evaluateAll((all) => all.forEach((details) => (details.open = true)));
  await page.locator('[name=email]').fill('lucia@example.com');
  await page.locator('[name=password]').first().fill(PASSWORD);
  await page.keyboard.press('Enter');
  await expect.poll(() => member.get('/me')).toMatchObject({ email: 'lucia@example.com' });
  await see('account');

  await page.locator('[name=password]').last().fill(PASSWORD);
  await page.keyboard.press('Enter');
  await expect
    .poll(() => arcade.store.query(`select id from users where id = '${member.id}'`))
    .toEqual([]);
});
