// Reads and checks lists away from the page, which a large one would freeze.
import { checkDraft } from './editor/check-draft.js';
import { readList } from './editor/read-list.js';

const JOBS = { readList, checkDraft };

export type Jobs = typeof JOBS;

async function run([name, ...values]: [keyof Jobs, ...unknown[]]): Promise<object> {
  const job = JOBS[name] as (...given: unknown[]) => ReturnType<Jobs[keyof Jobs]>;
  const { error, ...answer } = await job(...values);
  // An error that is cloned loses its own fields.
  return { ...answer, error: error && { ...(error as object), message: error.message } };
}

addEventListener('message', ({ data, ports: [port] }: MessageEvent<[keyof Jobs]>) => {
  run(data).then(
    (answer) => port?.postMessage(answer),
    () => port?.postMessage(null),
  );
});
