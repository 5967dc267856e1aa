import { checkOption } from '../element/check-option.js';
import { Part } from '../element/part.js';
import type { PuzzleSources } from './source.js';

const client = /* @__PURE__ */ new Part(() => import('./server/server-source.js'));

function isAddress(server: unknown): boolean {
  try {
    if (typeof server !== 'string' || server === '') return false;
    return /^https?:/.test(new URL(server, document.baseURI).href);
  } catch {
    return false;
  }
}

/** Lets an element play on the `puzzleHandler` that its `server` names. The client loads when it is first needed. */
export const onServer: PuzzleSources['server'] = {
  source(shell) {
    const { server = '' } = shell.host;
    checkOption(isAddress(server), 'server', 'a web address', server);
    const module = client.get((loading) => shell.lifecycle.waitFor(loading));
    return module ? new module.ServerSource(shell, server) : null;
  },
};
