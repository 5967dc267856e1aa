import { RecreoError } from '@recreo/core';
import type { Jobs } from '../worker.js';

/** The build puts the worker's script here, since a page on `file://` may not load one. */
declare const WORKER_SCRIPT: string;

let worker: Worker | undefined;

export function inWorker<Name extends keyof Jobs>(
  name: Name,
  ...values: Parameters<Jobs[Name]>
): Promise<Awaited<ReturnType<Jobs[Name]>>> {
  type Answer = Awaited<ReturnType<Jobs[Name]>>;
  const { port1, port2 } = new MessageChannel();
  worker ??= new Worker(
    URL.createObjectURL(new Blob([WORKER_SCRIPT], { type: 'text/javascript' })),
  );
  worker.postMessage([name, ...values], [port2]);
  return new Promise((resolve, reject) => {
    port1.onmessage = ({ data }: MessageEvent<Answer | null>) => {
      port1.close();
      if (!data) {
        reject(new Error(`${name} failed.`));
        return;
      }
      const { error } = data;
      const revived = error && Object.assign(new RecreoError(error.code, error.message), error);
      resolve({ ...data, error: revived });
    };
  });
}
