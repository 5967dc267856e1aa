export { hangman as GET, hangman as POST, hangman as OPTIONS } from '@/site/puzzles';
