export { wordle as GET, wordle as POST, wordle as OPTIONS } from '@/site/puzzles';
