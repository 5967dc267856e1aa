import { DESKTOP, type Tab, type Viewport } from './tab.js';
import { startDriver, type Driver } from './webkit-driver.js';

/** WebDriver's code for the key. */
const ENTER = '\uE006';

async function openSession(driver: Driver, viewport: Viewport): Promise<Tab> {
  const { sessionId } = (await driver.send('/session', {
    capabilities: {
      alwaysMatch: {
        timeouts: { script: 120_000 },
        'webkitgtk:browserOptions': { binary: driver.browser, args: ['--automation'] },
      },
    },
  })) as { sessionId: string };
  const send: Driver['send'] = (path, body) => driver.send(`/session/${sessionId}${path}`, body);
  const evaluate: Tab['evaluate'] = (expression) =>
    send('/execute/sync', { script: `return (${expression});`, args: [] });
  const perform = async (type: string, actions: object[]): Promise<void> => {
    await send('/actions', { actions: [{ type, id: type, actions }] });
  };

  const toolbar = Number(await evaluate('outerHeight - innerHeight'));
  await send('/window/rect', { width: viewport.width, height: viewport.height + toolbar });

  return {
    async goto(url) {
      await send('/url', { url });
    },
    evaluate,
    click: (x, y) =>
      perform('pointer', [
        { type: 'pointerMove', x: Math.round(x), y: Math.round(y) },
        { type: 'pointerDown', button: 0 },
        { type: 'pointerUp', button: 0 },
      ]),
    type: (text) =>
      perform(
        'key',
        Array.from(text.replaceAll('\n', ENTER)).flatMap((value) => [
          { type: 'keyDown', value },
          { type: 'keyUp', value },
        ]),
      ),
    screenshot: async () => Buffer.from(String(await send('/screenshot', 'GET')), 'base64'),
    async close() {
      await send('', 'DELETE').finally(() => driver.stop());
    },
  };
}

/** Uses WebKitGTK, whose MiniBrowser WEBKIT_BIN may name. Installs Debian's where that is possible. */
export async function openWebKit(viewport = DESKTOP): Promise<Tab> {
  const driver = await startDriver();
  try {
    return await openSession(driver, viewport);
  } catch (error) {
    await driver.stop();
    throw error;
  }
}
