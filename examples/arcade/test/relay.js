import { once } from 'node:events';
import { connect, createServer } from 'node:net';

/**
 * A wire between a server and its PostgreSQL, put in place by giving `prepare` to `openArcade`.
 * A test can cut it, silence it and make it whole again.
 */
export function relayToDatabase() {
  const ends = new Set();
  let state = 'whole';
  let listener;

  function join(near, port) {
    if (state === 'cut') return void near.destroy();
    const far = connect(port, '127.0.0.1');
    near.on('data', (data) => {
      if (state === 'whole') far.write(data);
      listener?.(data.toString('latin1'));
    });
    far.on('data', (data) => state === 'whole' && near.write(data));
    for (const [from, to] of [
      [near, far],
      [far, near],
    ]) {
      ends.add(from);
      from.on('error', () => to.destroy()).on('close', () => (ends.delete(from), to.destroy()));
    }
  }

  return {
    async prepare({ env }) {
      if (!env.DATABASE_URL) return {};
      const url = new URL(env.DATABASE_URL);
      const port = Number(url.port);
      const server = createServer((near) => join(near, port)).listen(0, '127.0.0.1');
      await once(server.unref(), 'listening');
      return { DATABASE_URL: Object.assign(url, { port: server.address().port }).href };
    },
    /** `next` hears each piece that the server sends, once it has been passed on. */
    listen(next) {
      listener = next;
    },
    set(next) {
      if (next === 'cut' || state === 'silent') for (const end of ends) end.destroy();
      state = next;
    },
  };
}
