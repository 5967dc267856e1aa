// Chromium with its CPU slowed four times, which is about a cheap phone.
import { createRequire } from 'node:module';
import { dirname } from 'node:path';
import { withPage } from '@recreo/browsers/visit';
import { bundle } from '../bundle.js';
import { median } from '../race.js';
import type * as InPage from './in-page.js';

declare global {
  const inPage: typeof InPage;
}

export type Page = Parameters<Parameters<typeof withPage>[1]>[0];

export const ROUNDS = Number(process.env.ROUNDS ?? 5);
export const { resolve } = createRequire(import.meta.url);
export const SCRIPTS = dirname(resolve('@recreo/web-components/dist/browser/recreo.js'));

const IN_PAGE = bundle(`export * from './page/in-page.js';`, { globalName: 'inPage' });

export const onPhone: typeof withPage = (folder, use, options) =>
  withPage(
    folder,
    async (page, site) => {
      await page.addInitScript(`${IN_PAGE};window.inPage = inPage;`);
      const chromium = await page.context().newCDPSession(page);
      await chromium.send('Emulation.setCPUThrottlingRate', { rate: 4 });
      await use(page, site);
    },
    { viewport: { width: 360, height: 640 }, locale: 'es', ...options },
  );

export const middle = (values: readonly number[]): number => Math.round(median(values));

/** @param rounds - The long tasks of each round. */
export const longTasks = (rounds: readonly number[][], over = 50): object => ({
  [`tasks over ${over} ms`]: median(rounds.map((all) => all.filter((ms) => ms > over).length)),
  'longest, ms': middle(rounds.map((all) => Math.max(0, ...all))) || 'under 50',
});
