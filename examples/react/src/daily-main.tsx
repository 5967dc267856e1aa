import { createRoot } from 'react-dom/client';
import { DailyWordle } from './daily-wordle.js';

createRoot(document.getElementById('root') as HTMLElement).render(<DailyWordle />);
