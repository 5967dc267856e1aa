import { Hangman } from '@recreo/web-components/react/hangman';
import { showOffer } from '@/site/offer';

export const Game = (props: React.ComponentProps<typeof Hangman>): React.ReactNode => (
  <Hangman
    server="/api/ahorcado"
    drawing="snowman"
    globalKeys
    onRecreoLocked={showOffer}
    {...props}
  />
);
