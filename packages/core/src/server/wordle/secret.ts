import { object, oneOf, text } from '../../schema.js';
import { randomSeed } from '../../system.js';
import { FORMAT, recordsIn } from '../records.js';
import type { HandlerSetup } from './options.js';

/** Gives the operator's secret, or else one that the first process to ask has left in the store. */
export function secretOf({ secret, store, name }: HandlerSetup): () => Promise<string> {
  const records = recordsIn(store, object({ format: oneOf([FORMAT]), secret: text(1) }));
  return async () =>
    (secret ??= await records.change(`${name}:secret`, (stored) => {
      const made = { format: FORMAT, secret: randomSeed() } as const;
      return stored ? { answer: stored.secret } : { answer: made.secret, write: made };
    }));
}
