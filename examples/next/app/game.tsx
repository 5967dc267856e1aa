import { Wordle } from '@recreo/web-components/react/wordle-remote';
import { showOffer } from '@/site/offer';

export const Game = (props: React.ComponentProps<typeof Wordle>): React.ReactNode => (
  <Wordle server="/api/wordle" globalKeys onRecreoLocked={showOffer} {...props} />
);
