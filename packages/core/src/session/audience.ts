import type { Listener } from './playable.js';

export interface Audience<View, Event> {
  add: (listener: Listener<View, Event>) => () => void;
  tell: Listener<View, Event>;
  clear: () => void;
}

/**
 * Listeners who all hear the same news in the same order, even when one of them makes a move while
 * hearing it, or throws. The first error is thrown again once everyone has heard.
 */
export function createAudience<View, Event>(): Audience<View, Event> {
  // Wrapped, so that one function can subscribe twice and unsubscribe once.
  const members = new Set<{ listener: Listener<View, Event> }>();
  const queue: [View, readonly Event[]][] = [];

  return {
    add(listener) {
      const member = { listener };
      members.add(member);
      return () => void members.delete(member);
    },
    tell(view, events) {
      const isTelling = queue.push([view, events]) > 1;
      if (isTelling) return;
      const errors: unknown[] = [];
      for (const news of queue) {
        for (const member of [...members]) {
          try {
            if (members.has(member)) member.listener(...news);
          } catch (error) {
            errors.push(error);
          }
        }
      }
      queue.length = 0;
      if (errors.length > 0) throw errors[0];
    },
    clear() {
      members.clear();
    },
  };
}
