export interface Emitter<News> {
  add: (listener: (news: News) => void) => () => void;
  tell: (news: News) => void;
  clear: () => void;
}

/**
 * Listeners who all hear the same news in the same order, even when one of them makes a move while
 * hearing it, or throws. The first error is thrown again once everyone has heard.
 */
export function createEmitter<News>(): Emitter<News> {
  // Replaced at each change, so that a listener can leave or add another while they are being told.
  let members: readonly { listener: (news: News) => void }[] = [];
  const queue: News[] = [];

  return {
    add(listener) {
      // Wrapped, so that one function can subscribe twice and unsubscribe once.
      const member = { listener };
      members = [...members, member];
      return () => void (members = members.filter((other) => other !== member));
    },
    tell(latest) {
      const isTelling = queue.push(latest) > 1;
      if (isTelling) return;
      let failure: { error: unknown } | undefined;
      for (; queue.length > 0; queue.shift()) {
        for (const member of members) {
          try {
            if (members.includes(member)) member.listener(queue[0] as News);
          } catch (error) {
            failure ??= { error };
          }
        }
      }
      if (failure) throw failure.error;
    },
    clear() {
      members = [];
    },
  };
}
