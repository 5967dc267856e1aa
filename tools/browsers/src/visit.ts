import type { BrowserContextOptions, Page } from 'playwright-core';
import { launchChromium } from './chromium.js';
import { serveSite, type Site } from './site.js';

/**
 * Serves a folder and runs `use` with a page of Chromium and the site. An uncaught error or a
 * console error in any page fails it.
 */
export async function withPage(
  folder: string,
  use: (page: Page, site: Site) => Promise<void>,
  contextOptions: BrowserContextOptions = {},
): Promise<void> {
  const [browser, site] = await Promise.all([launchChromium(), serveSite(folder)]);
  const problems: string[] = [];
  try {
    site.put('/favicon.ico', '');
    const context = await browser.newContext(contextOptions);
    context.on('weberror', (error) => problems.push(error.error().message));
    context.on('console', (message) => message.type() === 'error' && problems.push(message.text()));
    await use(await context.newPage(), site);
  } finally {
    await browser.close();
    site.close();
  }
  if (problems.length > 0) throw new Error(`The page reported: ${problems.join('\n')}`);
}
