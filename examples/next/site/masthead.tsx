import type { ReactNode } from 'react';
import { subscriber } from './accounts';
import { logOut } from './actions';
import { OfferButton } from './offer';
import { OtherTabs } from './other-tabs';

const day = new Intl.DateTimeFormat('es', { dateStyle: 'full', timeZone: 'Europe/Madrid' });

export async function Masthead(): Promise<ReactNode> {
  const name = await subscriber();
  return (
    <header className="masthead">
      <OtherTabs reader={name} />
      <p className="dateline">{day.format(Date.now())}</p>
      <p className="nameplate">
        <svg viewBox="0 0 48 48" aria-hidden="true">
          <path d="M2 13h5l4 4h11V9a3 3 0 1 1 4 0v8h11v-5l10 6-10 6v-5H26v15h10v2H26v10h-4V36H12v-2h10V19H11l-4 4H2l4-5z" />
        </svg>
        La Veleta
      </p>
      {name ? (
        <form className="account" action={logOut}>
          <b>{name}</b> <button className="quiet">Salir</button>
        </form>
      ) : (
        <p className="account">
          <OfferButton className="quiet">Entrar</OfferButton>
        </p>
      )}
    </header>
  );
}
