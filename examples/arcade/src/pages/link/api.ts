import type { Me, Refused } from '../../protocol.js';
import { language } from '../language/language.js';
import { redraw } from '../page.js';

/** A refusal by the server. Its message is its code. */
export class Problem extends Error {}

export const codeOf = (error: unknown): string =>
  error instanceof Problem ? error.message : 'unavailable';

export async function request<Answer = null>(
  method: string,
  path: string,
  body?: object,
): Promise<Answer> {
  const isFile = body instanceof Blob;
  const response = await fetch(`/api${path}`, {
    method,
    headers: {
      'accept-language': language(),
      ...(!isFile && { 'content-type': 'application/json' }),
    },
    body: isFile ? body : JSON.stringify(body),
  });
  const answer: unknown = response.status === 204 ? null : await response.json();
  if (!response.ok) throw new Problem((answer as Refused).error.code);
  return answer as Answer;
}

let current: Me | null = null;

/** The registered player at this browser, if there is one. */
export const member = (): Me | null => (current?.guest ? null : current);

export async function refreshMe(): Promise<void> {
  current = await request<Me | null>('GET', '/me');
  redraw();
}

/** A request after which the player's own details are different. */
export async function changeMe(method: string, path: string, body?: object): Promise<void> {
  await request(method, path, body);
  await refreshMe();
}
