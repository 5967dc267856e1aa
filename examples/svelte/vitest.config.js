export { default } from '@recreo/browsers/vitest';
