import { headers } from 'next/headers';

/** The address of one of the paper's pages, as this reader has reached the site. */
export async function addressOf(path: string): Promise<string> {
  const request = await headers();
  const host = request.get('x-forwarded-host') ?? request.get('host') ?? 'localhost';
  return `${request.get('x-forwarded-proto') ?? 'http'}://${host}${path}`;
}
