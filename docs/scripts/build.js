// `npm run docs`: the manual, the API reference and the builder, as one static site in dist/.
import { execSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { publishBuilder } from './builder.js';
import { pagesWithTables } from './element-tables.js';

for (const [page, text] of await pagesWithTables()) writeFileSync(page, text);
execSync('typedoc', { stdio: 'inherit' });
publishBuilder('dist');
