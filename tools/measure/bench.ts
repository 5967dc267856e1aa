// `npm run bench`: every table of docs/performance.md, or with `-- moves page` those that are named.
import { execFileSync } from 'node:child_process';
import { cpus } from 'node:os';

const TABLES: Readonly<Record<string, string>> = {
  page: 'page/elements.ts',
  coach: 'page/coach.ts',
  builder: 'page/builder.ts',
  moves: 'moves.ts',
  handler: 'handler/speed.ts',
  readers: 'handler/readers.ts',
  host: 'handler/host.ts',
  arcade: '../../examples/arcade/bench/load.js',
  solver: '../../packages/core/bench/solver.ts',
  limits: 'limits.ts',
  sizes: 'sizes.ts',
};

const asked = process.argv.slice(2).filter((name) => name !== '--');
const names = asked.length > 0 ? asked : Object.keys(TABLES);
const files = names.map((name) => {
  const file = TABLES[name];
  if (!file) throw new Error(`${name}: expected one of ${Object.keys(TABLES).join(', ')}.`);
  return file;
});

console.log(`Node ${process.version} on ${cpus().length} cores of ${cpus()[0]?.model ?? '?'}`);
// Each has a process of its own, so that none meets another's garbage or compiled code.
for (const file of files)
  execFileSync(process.execPath, ['--import', 'tsx', file], {
    stdio: 'inherit',
    env: { ...process.env, NODE_ENV: 'production' },
  });
