import * as v from 'valibot';
import * as z from 'zod';
import { SIZES } from '../../limits.js';

/** Control characters, halves of a pair, line breaks and marks that reorder the text around them. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\u202a-\u202e\u2066-\u2069]/u;

export const name = v.pipe(
  v.string(),
  v.normalize('NFC'),
  v.trim(),
  v.maxLength(SIZES.name),
  v.check(
    (text) => !UNPRINTABLE.test(text) && /[\p{L}\p{N}\p{S}]/u.test(text.replace(/\p{DI}/gu, '')),
    'expected one line of visible text',
  ),
);

export const email = v.pipe(
  v.string(),
  v.trim(),
  v.maxLength(SIZES.email),
  // Better Auth's own rule, or an account could be made that cannot log in.
  v.check((text) => z.email().safeParse(text).success, 'expected an email address'),
  v.toLowerCase(),
);

export const password = v.pipe(v.string(), v.minLength(1), v.maxLength(SIZES.maxPassword));
export const newPassword = v.pipe(password, v.minLength(SIZES.minPassword));
export const token = v.pipe(v.string(), v.regex(/^[\w-]{1,100}$/));
