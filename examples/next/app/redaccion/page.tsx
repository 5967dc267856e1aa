import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { EDITOR, subscriber } from '@/site/accounts';
import { OfferButton } from '@/site/offer';
import { hangman, wordle } from '@/site/puzzles';
import { Totals } from '@/site/totals';

export const metadata: Metadata = { title: 'Redacción · La Veleta' };

export default async function Page(): Promise<ReactNode> {
  return (
    <main className="desk">
      <h1>Cómo van los pasatiempos</h1>
      {(await subscriber()) === EDITOR ? (
        <>
          <Totals title="Cinco letras" grade="Intentos" puzzles={wordle.puzzles} />
          <Totals title="Letra a letra" grade="Fallos" puzzles={hangman.puzzles} />
        </>
      ) : (
        <p>
          Esta página es de la redacción. En esta demostración, entra con el nombre «{EDITOR}».{' '}
          <OfferButton className="quiet">Entrar</OfferButton>
        </p>
      )}
    </main>
  );
}
