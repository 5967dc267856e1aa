import { Wordle } from '@recreo/web-components/react';
import { useState, type ReactNode } from 'react';
import { OwnHangman } from './own-hangman.js';

export function App(): ReactNode {
  const [news, setNews] = useState('Adivina la palabra.');
  return (
    <main>
      <h1>Recreo con React</h1>
      <p role="status">{news}</p>
      <Wordle
        puzzle={1}
        answer="árbol"
        attempts={5}
        onRecreoEnd={({ detail }) => setNews(detail.result.won ? '¡Bien hecho!' : 'Otra vez será.')}
      />
      <OwnHangman seed="ejemplo" />
    </main>
  );
}
