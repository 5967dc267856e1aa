import { readFile, writeFile } from 'node:fs/promises';

/** Marks the built React entry point as client code. A bundler drops the directive from a source. */
export async function markAsClient(entry: string): Promise<void> {
  for (const path of [`${entry}.js`, `${entry}.cjs`]) {
    await writeFile(path, `"use client";\n${await readFile(path, 'utf8')}`);
  }
}
