import { cpSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

const built = dirname(
  createRequire(import.meta.url).resolve('@recreo/example-builder/dist/index.html'),
);

/** Puts the builder in the site, at the address that its links and snippets already hold. */
export const publishBuilder = (site) => cpSync(built, join(site, 'builder'), { recursive: true });
