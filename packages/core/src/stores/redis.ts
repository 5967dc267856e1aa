import { callback, object } from '../schema.js';
import { logError } from '../system.js';
import { outliveErrors, type ErrorEvents } from './client-errors.js';
import { firstVersion, type Store } from './store.js';

/** A client of `redis` or `@redis/client`. */
export interface RedisClient extends ErrorEvents {
  /** Whether it is connected, or is connecting. */
  readonly isOpen: boolean;
  /** Called at the first command, if you have not. */
  connect(): Promise<unknown>;
  /** Runs one command. */
  sendCommand(command: string[]): Promise<unknown>;
}

// Redis runs a script with nothing in between, so the check and the change are one step.
const IF_CURRENT = `if (redis.call('HGET', KEYS[1], 'version') or '') ~= ARGV[1] then return 0 end `;
const WRITE = `${IF_CURRENT}redis.call('HSET', KEYS[1], 'version', ARGV[2], 'text', ARGV[3]) return 1`;
const DELETE = `${IF_CURRENT}return redis.call('DEL', KEYS[1])`;

/**
 * A store in Redis, for any number of machines. Each key is a hash of `text` and `version`.
 *
 * @example
 * ```ts
 * import { redisStore, type RedisClient } from '@recreo/core/stores';
 *
 * declare const client: RedisClient; // createClient({ url })
 * const store = redisStore(client);
 * ```
 */
export function redisStore(client: RedisClient): Store {
  object({ connect: callback(), sendCommand: callback() })(client, 'invalid-argument', 'client');
  outliveErrors(client);
  let hasBegun = false;

  /** Commands wait in the client's queue for its connection. One that was closed later stays closed. */
  function send(...command: string[]): Promise<unknown> {
    if (!hasBegun && !client.isOpen) client.connect().catch(logError);
    hasBegun = true;
    return client.sendCommand(command);
  }

  const changes = async (
    script: string,
    key: string,
    ...values: (string | number)[]
  ): Promise<boolean> => (await send('EVAL', script, '1', key, ...values.map(String))) === 1;

  return {
    async read(key) {
      const [text, version] = (await send('HMGET', key, 'text', 'version')) as [
        string | null,
        string,
      ];
      return text === null ? null : { text, version: Number(version) };
    },
    write: (key, text, version) =>
      changes(WRITE, key, version ?? '', version === null ? firstVersion() : version + 1, text),
    delete: (key, version) => changes(DELETE, key, version),
  };
}
