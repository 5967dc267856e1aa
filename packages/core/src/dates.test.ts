import { expect, it } from 'vitest';
import { isIsoDate, isoDate } from './dates.js';

it('writes the date in UTC, and takes only a date that exists', () => {
  expect(isoDate(Date.parse('2028-02-29T23:59Z'))).toBe('2028-02-29');
  const dates = ['2028-02-29', '2027-02-29', '2027-13-01', '1/1/2027', ''];
  expect(dates.filter(isIsoDate)).toEqual(['2028-02-29']);
});
