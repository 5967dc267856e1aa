// Gives the root package, which an install from git gets, the version that the packages share.
// Changesets sees only the packages of the workspace.
import { readFileSync, writeFileSync } from 'node:fs';

const read = (path) => JSON.parse(readFileSync(path, 'utf8'));

const { version } = read('packages/core/package.json');
writeFileSync('package.json', `${JSON.stringify({ ...read('package.json'), version }, null, 2)}\n`);
