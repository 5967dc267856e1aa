import { createSession, hangman } from '@recreo/core';
import { themes } from '@recreo/words-es/themes';
import { useState, useSyncExternalStore, type ReactNode } from 'react';

// Without a clock a session has no timer, so nothing is left running on the server.
const game = hangman({ themes, roundMs: null, rounds: 1 });

/** A game with a user interface of its own. One seed gives the server and the page one word. */
export function OwnHangman({ seed }: { readonly seed: string }): ReactNode {
  const [session] = useState(() => createSession(game, { seed }));
  const getView = () => session.view;
  const view = useSyncExternalStore(session.subscribe, getView, getView);

  return (
    <section aria-label="Ahorcado">
      <h2>{view.theme}</h2>
      <p className="slots">{view.word ?? view.slots.map((slot) => slot ?? '_').join('')}</p>
      <p>{view.outcome === 'won' ? '¡Acertaste!' : `Intentos: ${view.attemptsLeft}`}</p>
      <div className="letters">
        {view.alphabet.split('').map((letter) => (
          <button
            key={letter}
            disabled={letter in view.letters || view.phase === 'over'}
            onClick={() => session.send({ type: 'guess', letter })}
          >
            {letter}
          </button>
        ))}
      </div>
    </section>
  );
}
