import '@fontsource-variable/libre-franklin/index.css';
import '@fontsource-variable/newsreader/opsz.css';
import '@recreo/web-components/dist/browser/recreo.css';
import type { Metadata } from 'next';
import type { PropsWithChildren, ReactNode } from 'react';
import { Masthead } from '@/site/masthead';
import { Offer } from '@/site/offer';
import '@/styles/paper.css';
import '@/styles/game.css';

export const metadata: Metadata = {
  title: 'Cinco letras · La Veleta',
  description: 'La palabra del día de La Veleta, un periódico inventado.',
};

export default function Layout({ children }: PropsWithChildren): ReactNode {
  return (
    <html lang="es">
      <body>
        <Masthead />
        {children}
        <footer>
          La Veleta es un periódico inventado. Esta página es un ejemplo de Recreo.{' '}
          <a href="/redaccion">Redacción</a>
        </footer>
        <Offer />
      </body>
    </html>
  );
}
