import { launch, type Browser } from 'puppeteer-core';
import { installFromDebian, onPath } from './programs.js';

const find = (): string | undefined => process.env.FIREFOX_BIN ?? onPath('firefox', 'firefox-esr');

/** Uses FIREFOX_BIN or a Firefox on PATH. With none, installs Debian's where that is possible. */
export function launchFirefox(): Promise<Browser> {
  if (!find()) installFromDebian('firefox-esr');
  if (!find()) throw new Error('Firefox was not found. Install it, or set FIREFOX_BIN.');
  return launch({
    browser: 'firefox',
    executablePath: find(),
    timeout: 120_000,
    extraPrefsFirefox: {
      'datareporting.policy.dataSubmissionEnabled': false,
      'network.captive-portal-service.enabled': false,
      'network.connectivity-service.enabled': false,
      'toolkit.telemetry.enabled': false,
    },
  });
}
