// A DEMO: whoever gives a name is that subscriber, with no password. Your own log-in goes here.
import { cookies } from 'next/headers';

export const COOKIE = 'demo-subscriber';
/** The one subscriber who sees the days' totals. */
export const EDITOR = 'redacción';
const MAX_NAME = 40;

/** One spelling for each name, since it is also the subscriber's id. A blank name is nobody. */
export const idOf = (name = ''): string | null =>
  name.trim().normalize('NFC').toLowerCase().slice(0, MAX_NAME) || null;

/** The id of the subscriber who made this request, or `null` for a guest. */
export async function subscriber(): Promise<string | null> {
  return idOf((await cookies()).get(COOKIE)?.value);
}
