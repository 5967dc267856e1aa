import { LocalData, StoredSession, type LocalStorage, type Plan } from '@recreo/core/local';
import { checkOption } from '../element/check-option.js';

/** Somewhere to keep text under keys. `localStorage` and `sessionStorage` are two. */
export type RecreoStorage = LocalStorage;

/** `local` (the default) is `localStorage`; with `none`, nothing outlives the element. */
export type StorageOption = 'local' | 'none' | RecreoStorage;

/** A framework may pass a new storage object on each render. It is used, but starts no new game. */
export const isOtherStorage = (a: unknown, b: unknown): boolean =>
  a !== b && !(a instanceof Object && b instanceof Object);

/** Merely reading `localStorage` throws in a sandboxed frame. */
export function storageFor(option: StorageOption): RecreoStorage | undefined {
  if (option === 'local') return localStorage;
  return typeof option === 'string' ? undefined : option;
}

export const dataOf = (
  game: string,
  place: { id(): string; storage(): StorageOption; onUnsaved(): void },
): LocalData =>
  new LocalData({
    storage: () => storageFor(place.storage()),
    prefix: () => `recreo:${game}:${place.id()}:`,
    onUnsaved: () => place.onUnsaved(),
  });

function answersLater(option: StorageOption): boolean {
  try {
    return 'then' in Object(storageFor(option)?.getItem('recreo'));
  } catch {
    return false;
  }
}

/** A mistyped `storage` must not quietly store nothing. */
export function checkStorage(storage: StorageOption = 'local'): void {
  const isValid =
    typeof storage === 'string' ? /^(local|none)$/.test(storage) : 'setItem' in Object(storage);
  checkOption(isValid, 'storage', 'local, none, or an object with getItem and setItem', storage);
  // A promise would read as nothing stored, and the first move would replace the saved game.
  checkOption(!answersLater(storage), 'storage', 'a getItem that answers at once', 'a promise');
}

/**
 * Opens the session that a plan asks for, or none if it wants a saved game and there is none.
 *
 * @example
 * ```ts
 * import { memory } from '@recreo/core';
 * import { LocalData } from '@recreo/core/local';
 * import { openStored } from '@recreo/web-components/authoring';
 *
 * const open = (data: LocalData) => openStored({ game: memory(), keys: ['run'], opens: 'either' }, data);
 * ```
 */
export function openStored<Action, View, Event>(
  plan: Plan<Action, View, Event>,
  data: LocalData,
): StoredSession<Action, View, Event> | null {
  const session = new StoredSession(plan, data);
  if (plan.opens !== 'saved' || session.isRestored) return session;
  session.dispose();
  return null;
}
