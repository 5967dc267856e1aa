import type { ReactNode } from 'react';
import { OfferButton } from './offer';

export const Introduction = (): ReactNode => (
  <article className="column">
    <p className="kicker">Pasatiempos</p>
    <h1>Una palabra al día, con el café</h1>
    <p className="lead">
      Cada medianoche sale de nuestra imprenta una palabra de cinco letras, la misma para todos los
      lectores. Seis intentos bastan casi siempre. Al terminar, ganes o pierdas, te contamos algo de
      ella.
    </p>
    <a href="/ahorcado">También hoy: Letra a letra</a>
  </article>
);

export const HangmanIntroduction = (): ReactNode => (
  <article className="column">
    <p className="kicker">Pasatiempos</p>
    <h1>El ahorcado, sin prisa y sin soga</h1>
    <p className="lead">
      Te damos el tema y los huecos; tú pones las letras. La palabra es la misma para todos los
      lectores, y con cada fallo crece el muñeco de nieve. Al octavo, se acabó por hoy.
    </p>
    <a href="/">También hoy: Cinco letras</a>
  </article>
);

export const Archive = ({ isSubscriber }: { isSubscriber: boolean }): ReactNode => (
  <section className="column">
    <p className="kicker">Hemeroteca</p>
    <h2>¿Se te pasó un día?</h2>
    {isSubscriber ? (
      <p>Tu suscripción abre todos los números atrasados. Búscalos en el calendario del juego.</p>
    ) : (
      <>
        <p>La palabra de hoy es gratis. Los números atrasados esperan a nuestros suscriptores.</p>
        <OfferButton>Suscríbete</OfferButton>
      </>
    )}
  </section>
);
