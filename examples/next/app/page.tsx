import type { ReactNode } from 'react';
import { subscriber } from '@/site/accounts';
import { addressOf } from '@/site/address';
import { Archive, Introduction } from '@/site/columns';
import { Slots } from '@/site/slots';
import { Game } from './game';

export default async function Page(): Promise<ReactNode> {
  const name = await subscriber();
  return (
    <main>
      <Introduction />
      {/* A log-in does not load the page again, so the key gives each reader a new element. */}
      <Game key={name} shareTitle="Cinco letras" shareUrl={await addressOf('/')}>
        <Slots isSubscriber={name !== null} />
      </Game>
      <Archive isSubscriber={name !== null} />
    </main>
  );
}
