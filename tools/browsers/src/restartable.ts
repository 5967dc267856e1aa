import { spawn, spawnSync, type ChildProcess, type SpawnOptions } from 'node:child_process';
import { once } from 'node:events';

/** A server's process, with the accidents that can befall it. */
export interface Restartable {
  /** Starts it again after a kill. */
  start(this: void): Promise<void>;
  /** Ends it with no chance to tidy up. */
  kill(this: void): Promise<void>;
  /** Stops it with its sockets open, so that it takes what is sent and answers nothing. */
  freeze(this: void): void;
  thaw(this: void): void;
}

/** PostgreSQL's connections are processes, each in a group of its own. */
function signalFamily({ pid, exitCode, signalCode }: ChildProcess, signal: NodeJS.Signals): void {
  if (pid === undefined || exitCode !== null || signalCode !== null) return;
  process.kill(pid, 'SIGSTOP');
  spawnSync('pkill', [`-${signal}`, '-P', String(pid)]);
  process.kill(pid, signal);
}

/** Starts a program, and resolves once it has printed `ready`. */
export async function restartable(
  [command, ...args]: readonly [string, ...string[]],
  ready: string,
  options: SpawnOptions = {},
): Promise<Restartable> {
  let child: ChildProcess;
  let closed: Promise<unknown>;

  function start(): Promise<void> {
    child = spawn(command, args, options);
    closed = once(child, 'close');
    let printed = '';
    return new Promise((resolve, reject) => {
      for (const stream of [child.stdout, child.stderr])
        stream?.on('data', (text: Buffer) => {
          printed = printed.slice(-4000) + text.toString();
          if (printed.includes(ready)) resolve();
        });
      closed.then(() => reject(new Error(`${command} ended: ${printed}`)), reject);
    });
  }

  await start();
  return {
    start,
    async kill() {
      signalFamily(child, 'SIGKILL');
      await closed;
    },
    freeze: () => signalFamily(child, 'SIGSTOP'),
    thaw: () => signalFamily(child, 'SIGCONT'),
  };
}
