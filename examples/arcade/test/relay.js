import { once } from 'node:events';
import { connect, createServer } from 'node:net';

/** A wire to a port on loopback, which a test can cut, silence and mend. */
export async function relayTo(port) {
  const ends = new Set();
  let state = 'whole';
  const server = createServer((near) => {
    if (state === 'cut') return void near.destroy();
    const far = connect(port, '127.0.0.1');
    for (const [from, to] of [
      [near, far],
      [far, near],
    ]) {
      ends.add(from);
      from.on('data', (data) => state === 'whole' && to.write(data));
      from.on('error', () => to.destroy()).on('close', () => (ends.delete(from), to.destroy()));
    }
  })
    .listen(0, '127.0.0.1')
    .unref();
  await once(server, 'listening');
  return {
    port: server.address().port,
    set(next) {
      if (next === 'cut' || state === 'silent') for (const end of ends) end.destroy();
      state = next;
    },
  };
}
