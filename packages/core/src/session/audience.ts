export interface Audience<News> {
  add: (listener: (news: News) => void) => () => void;
  tell: (news: News) => void;
  clear: () => void;
}

/**
 * Listeners who all hear the same news in the same order, even when one of them makes a move while
 * hearing it, or throws. The first error is thrown again once everyone has heard.
 */
export function createAudience<News>(): Audience<News> {
  // Wrapped, so that one function can subscribe twice and unsubscribe once.
  const members = new Set<{ listener: (news: News) => void }>();
  const queue: News[] = [];

  return {
    add(listener) {
      const member = { listener };
      members.add(member);
      return () => void members.delete(member);
    },
    tell(latest) {
      const isTelling = queue.push(latest) > 1;
      if (isTelling) return;
      const errors: unknown[] = [];
      for (const news of queue) {
        for (const member of [...members]) {
          try {
            if (members.has(member)) member.listener(news);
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
