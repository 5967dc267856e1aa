import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { IterableHunspellReader } from 'hunspell-reader';

export const folderOfPackage = (name: string): string =>
  dirname(createRequire(import.meta.url).resolve(name));

export function openHunspell(dictionary: string): Promise<IterableHunspellReader> {
  const folder = folderOfPackage(dictionary);
  return IterableHunspellReader.createFromFiles(
    join(folder, 'index.aff'),
    join(folder, 'index.dic'),
  );
}
