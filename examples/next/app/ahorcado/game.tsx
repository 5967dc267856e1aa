import { Hangman } from '@recreo/web-components/react/hangman';
import { showOffer } from '@/site/offer';

export const Game = (props: React.PropsWithChildren): React.ReactNode => (
  <Hangman
    server="/api/ahorcado"
    drawing="snowman"
    globalKeys
    onRecreoLocked={showOffer}
    {...props}
  />
);
