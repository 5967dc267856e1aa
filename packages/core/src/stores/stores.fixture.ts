import * as fc from 'fast-check';
import { memoryStore } from './store.js';

/** A store that counts its calls, in all and on `watched` keys, and shows what it holds. */
export function watchedStore(entries = {}, watched = /:(player|guest):/) {
  const store = memoryStore();
  for (const [key, text] of Object.entries(entries)) store.write(key, text, null);
  return {
    reads: 0,
    writes: 0,
    watched: { reads: 0, writes: 0 },
    texts: { ...entries },
    read(key) {
      this.reads++;
      if (watched.test(key)) this.watched.reads++;
      return store.read(key);
    },
    async write(key, text, version) {
      this.writes++;
      if (watched.test(key)) this.watched.writes++;
      const isWritten = await store.write(key, text, version);
      if (isWritten) this.texts[key] = text;
      return isWritten;
    },
    async delete(key, version) {
      const isDeleted = await store.delete(key, version);
      if (isDeleted) Reflect.deleteProperty(this.texts, key);
      return isDeleted;
    },
  };
}

const FAULTS = ['throws', 'lands and throws', 'lands and says no', 'throws and lands later'];

/** What happens to each call of a store in turn. After the last, all is well. */
export const faults = () =>
  fc.array(fc.oneof(fc.constant('none'), fc.constantFrom(...FAULTS)), {
    maxLength: 60,
    size: 'max',
  });

/** A store whose calls take effect, and are answered, in the order that `scheduler` chooses. */
export function faultyStore(store, scheduler, planned) {
  const left = [...planned];
  const turn = () => scheduler.schedule(Promise.resolve());
  const faulty =
    (call) =>
    async (...given) => {
      await turn();
      const fault = left.shift() ?? 'none';
      if (fault === 'throws and lands later') turn().then(() => store[call](...given));
      if (fault.startsWith('throws')) throw new Error('store down');
      const isDone = await store[call](...given);
      await turn();
      if (fault === 'lands and throws') throw new Error('store down');
      return isDone && fault === 'none';
    };
  return {
    async read(key) {
      await turn();
      if (left.shift() === 'throws') throw new Error('store down');
      const entry = await store.read(key);
      await turn();
      return entry;
    },
    write: faulty('write'),
    delete: faulty('delete'),
  };
}

/** The keys of a watched store that hold a player's data. */
export const personal = ({ texts }) =>
  Object.keys(texts).filter((key) => !/schedule|totals/.test(key));

/** The value of each call, or the message of its error. */
export const outcomes = async (calls) =>
  (await Promise.allSettled(calls)).map(({ value, reason }) => value ?? reason.message);
