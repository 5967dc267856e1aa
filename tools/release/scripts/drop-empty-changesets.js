// Deletes each changeset that names no package. Given only such files, `changesets/action` neither
// opens a pull request nor publishes, and so would hold back every release and the manual.
import { readdirSync, readFileSync, rmSync } from 'node:fs';

const EMPTY = /^\s*---\s*---/;

for (const name of readdirSync('.changeset')) {
  const path = `.changeset/${name}`;
  if (name.endsWith('.md') && EMPTY.test(readFileSync(path, 'utf8'))) rmSync(path);
}
