import { launch } from 'puppeteer-core';
import { installFromDebian, onPath } from './programs.js';
import { DESKTOP, type Tab } from './tab.js';

const find = (): string | undefined => process.env.FIREFOX_BIN ?? onPath('firefox', 'firefox-esr');

/** Uses FIREFOX_BIN or a Firefox on PATH. With none, installs Debian's where that is possible. */
export async function openFirefox(viewport = DESKTOP): Promise<Tab> {
  if (!find()) installFromDebian('firefox-esr');
  if (!find()) throw new Error('Firefox was not found. Install it, or set FIREFOX_BIN.');
  const browser = await launch({
    browser: 'firefox',
    executablePath: find(),
    defaultViewport: viewport,
    timeout: 120_000,
    extraPrefsFirefox: {
      'datareporting.policy.dataSubmissionEnabled': false,
      'network.captive-portal-service.enabled': false,
      'network.connectivity-service.enabled': false,
      'toolkit.telemetry.enabled': false,
    },
  });
  const page = await browser.newPage();
  return {
    async goto(url) {
      await page.goto(url);
    },
    evaluate: (expression) => page.evaluate(expression),
    click: (x, y) => page.mouse.click(x, y),
    type: (text) => page.keyboard.type(text),
    screenshot: () => page.screenshot(),
    close: () => browser.close(),
  };
}
