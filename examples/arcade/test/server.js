import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';

export const built = (name) => fileURLToPath(new URL(`../dist/server/${name}.js`, import.meta.url));

/** The built server as a process of its own, with only the variables that are given. */
export async function startServer(env, nodeArguments = [built('main')]) {
  const child = spawn(process.execPath, nodeArguments, {
    env: { PORT: '0', ...env },
    stdio: ['ignore', 'pipe', 'inherit', 'ipc'],
  });
  const exit = once(child, 'close');
  const log = [];
  const { port } = await new Promise((resolve, reject) => {
    createInterface({ input: child.stdout }).on('line', (line) => {
      log.push(JSON.parse(line));
      if (log.at(-1).msg === 'listening') resolve(log.at(-1));
    });
    exit.then(([code]) => reject(new Error(`Exit ${code}: ${JSON.stringify(log)}`)));
  });
  return {
    url: `http://127.0.0.1:${port}`,
    child,
    log,
    /** Gives the exit code. */
    async stop(signal = 'SIGKILL') {
      child.kill(signal);
      return (await exit)[0];
    },
    restart: () => startServer({ ...env, PORT: String(port) }, nodeArguments),
  };
}
