// A site as a process of its own, which serves each batch that its parent sends.
import { siteOf, type Batch, type PuzzleName } from './site.js';
import { STORES, type StoreName } from './stores.js';

const [puzzle, engine, url] = process.argv.slice(2) as [PuzzleName, StoreName, string];
const site = siteOf(puzzle, STORES[engine].connect(url).store);

process.on('message', (batch: Batch) => void site(batch).then((served) => process.send?.(served)));
process.on('disconnect', () => process.exit());
