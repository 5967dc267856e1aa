import { wordleController } from '@recreo/core/controllers';
import { createPuzzles, wordlePuzzle } from '@recreo/core/puzzles';
import { webStore } from '@recreo/core/stores';
import { listenToKeys } from '@recreo/web-components/keys';
import { fiveLetters } from '@recreo/words-es/five-letters';
import { useEffect, useState, useSyncExternalStore, type ReactNode } from 'react';

const KEYS = ['q w e r t y u i o p', 'a s d f g h j k l ñ', 'Enter z x c v b n m Backspace'];
const FACES: Record<string, string> = { Enter: 'Enviar', Backspace: 'Borrar' };

const puzzle = wordlePuzzle({ words: fiveLetters });
const game = await createPuzzles(puzzle, { store: webStore(localStorage) })
  .player('me')
  .open();
const board = wordleController(game, { lang: 'es' });

export function DailyWordle(): ReactNode {
  const shown = useSyncExternalStore(board.subscribe, board.getSnapshot);
  const [isCopied, setCopied] = useState(false);
  useEffect(() => listenToKeys(window, board.press), []);
  const share = (): void =>
    void navigator.clipboard.writeText(game.share() ?? '').then(() => setCopied(true));

  return (
    <main>
      <h1>Palabra n.º {game.puzzle}</h1>
      <p>Racha: {game.latest.statistics.daily.streak}</p>
      <div className="board" aria-hidden="true">
        {shown.rows.flat().map(({ letter, state }, index) => (
          <b key={index} className={state}>
            {letter}
          </b>
        ))}
      </div>
      <p className="news">{shown.notice || shown.verdict}</p>
      <p className="unseen" role="status">
        {shown.announcement}
      </p>
      {shown.over ? (
        <button onClick={share}>{isCopied ? 'Copiado' : 'Compartir'}</button>
      ) : (
        KEYS.map((row) => (
          // A click leaves the focus where it is, so that Enter does not press that key again.
          <div key={row} className="keys" onMouseDown={(event) => event.preventDefault()}>
            {row.split(' ').map((key) => (
              <button key={key} className={shown.keys[key]} onClick={() => board.press(key)}>
                {FACES[key] ?? key}
              </button>
            ))}
          </div>
        ))
      )}
    </main>
  );
}
