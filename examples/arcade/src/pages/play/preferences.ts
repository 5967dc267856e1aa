import { SHOWN_GUEST } from '../../protocol.js';
import { shownPlayer } from '../network/me.js';

const prefixOf = (player: string): string => `recreo:arcade:${player}:`;

/** A part of the browser's storage that is the shown player's alone, for their preferences. */
export function playersStorage(): Pick<Storage, 'getItem' | 'setItem'> {
  const prefix = prefixOf(shownPlayer());
  return {
    getItem: (key) => localStorage.getItem(prefix + key),
    setItem: (key, value) => localStorage.setItem(prefix + key, value),
  };
}

/** A guest's choices go with their games to the account that they enter, where it has made none. */
export function takeGuestsPreferences(): void {
  const [guest, own] = [prefixOf(SHOWN_GUEST), prefixOf(shownPlayer())];
  try {
    for (const [key, value] of Object.entries<string>(localStorage)) {
      if (!key.startsWith(guest) || guest === own) continue;
      const taken = key.replace(guest, own);
      localStorage.setItem(taken, localStorage.getItem(taken) ?? value);
      localStorage.removeItem(key);
    }
  } catch {
    // Storage is blocked, so there are none.
  }
}
