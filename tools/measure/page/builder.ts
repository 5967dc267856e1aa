// The builder with a short and a long list: reading it, typing in it, its preview, its link and a package.
import { fileURLToPath } from 'node:url';
import { themes } from '@recreo/words-es/themes';
import { fiveLetters } from '@recreo/words-es/five-letters';
import { longTasks, middle, onPhone, ROUNDS, type Page } from './phone.js';

const BUILDER = fileURLToPath(new URL('../../../examples/builder/dist', import.meta.url));
const WORDS = [...new Set([...themes.flatMap(({ words }) => words), ...fiveLetters.answers])];

const listOf = (rows: number): string =>
  WORDS.slice(0, rows)
    .map((word, row) => `${word};La pista de la fila ${row}, de un largo corriente`)
    .reduce((text, line) => `${text}\n${line}`, 'Palabra;Pista');

const READY = '.outputs';
const STEPS: Readonly<Record<string, (page: Page, rows: number) => Promise<unknown>>> = {
  async 'reading the list, to its preview and link'(page, rows) {
    await page.evaluate((text) => {
      const files = new DataTransfer();
      files.items.add(new File([text], 'lista.csv'));
      const picker = document.querySelector('[type=file]') as HTMLInputElement;
      picker.files = files.files;
      picker.dispatchEvent(new Event('change', { bubbles: true }));
    }, listOf(rows));
    await page.evaluate((ready) => inPage.waitFor(`:has(.rows):has(${ready})`), READY);
  },
  async 'typing in a row, to its preview and link'(page) {
    await page.evaluate(() => document.querySelector<HTMLElement>('.rows input')?.focus());
    await page.keyboard.type('abcde', { delay: 80 });
    await page.waitForTimeout(1100);
    await page.evaluate((ready) => inPage.waitFor(ready), READY);
  },
  'another game in the preview': (page) =>
    page.evaluate((ready) => inPage.click('.game label:nth-of-type(2) input', ready), READY),
  // A package takes up to 500 words, so a longer list goes out as a single file.
  'a package or a file': (page, rows) =>
    Promise.all([
      page.waitForEvent('download'),
      page.evaluate((kind) => inPage.click(`.${kind} button`), rows > 500 ? 'file' : 'platform'),
    ]),
};

await onPhone(
  BUILDER,
  async (page, site) => {
    const table: object[] = [];
    for (const rows of [20, 2000]) {
      const seen = Object.keys(STEPS).map(() => [] as { keys: number[]; tasks: number[] }[]);
      for (let round = 0; round < ROUNDS; round++) {
        await page.goto(site.origin);
        await page.evaluate(() => inPage.waitFor('#typed').then(inPage.observe));
        for (const [index, step] of Object.values(STEPS).entries()) {
          await step(page, rows);
          await page.waitForTimeout(300);
          seen[index]?.push(
            await page.evaluate(() => {
              const { keys, tasks } = inPage.timings;
              return { keys: keys.splice(0), tasks: tasks.splice(0) };
            }),
          );
        }
        await page.goto(site.put('/blank.html', ''));
        await page.evaluate(() => localStorage.clear());
      }
      for (const [index, step] of Object.keys(STEPS).entries()) {
        const rounds = seen[index] ?? [];
        const keys = rounds.flatMap((each) => each.keys);
        table.push({
          rows,
          step,
          'key to paint, ms': keys.length > 0 ? middle(keys) : '',
          ...longTasks(
            rounds.map(({ tasks }) => tasks),
            100,
          ),
        });
      }
    }
    console.table(table);
  },
  { viewport: { width: 1280, height: 800 } },
);
