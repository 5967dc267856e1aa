// Serves the built site on loopback. PORT, DATA_DIR, REDIS_URL and WORDLE_SECRET are optional.
import { existsSync, readFileSync } from 'node:fs';

process.chdir(import.meta.dirname);
process.env.NEXT_TELEMETRY_DISABLED = '1';
// A site that has its secret in a file goes on with it, so that no day changes its word.
const kept = `${process.env.DATA_DIR ?? 'data'}/secret`;
if (existsSync(kept)) process.env.WORDLE_SECRET ??= readFileSync(kept, 'utf8');
process.argv.splice(2, 0, 'start', '--hostname', '127.0.0.1');
await import('next/dist/bin/next');
