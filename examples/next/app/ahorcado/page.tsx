import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { subscriber } from '@/site/accounts';
import { addressOf } from '@/site/address';
import { Archive, HangmanIntroduction } from '@/site/columns';
import { Game } from './game';

export const metadata: Metadata = { title: 'Letra a letra · La Veleta' };

export default async function Page(): Promise<ReactNode> {
  const name = await subscriber();
  return (
    <main>
      <HangmanIntroduction />
      <Game key={name} shareTitle="Letra a letra" shareUrl={await addressOf('/ahorcado')}>
        <p slot="header">Letra a letra</p>
      </Game>
      <Archive isSubscriber={name !== null} />
    </main>
  );
}
