// The first hint after a player's own first word, and that word's review, in a page.
import { readFileSync } from 'node:fs';
import { longTasks, middle, onPhone, resolve, ROUNDS, SCRIPTS } from './phone.js';

/** No book begins with these. */
const OPENERS = { es: 'fuego', en: 'jumpy', ca: 'fugir' };

await onPhone(SCRIPTS, async (page, site) => {
  const rows: object[] = [];
  for (const [lang, opener] of Object.entries(OPENERS)) {
    const words = lang === 'es' ? [] : [`recreo-words-${lang}.js`];
    for (const name of words)
      site.put(`/${name}`, readFileSync(resolve(`@recreo/words-${lang}/dist/browser/${name}`)));
    for (const mode of ['normal', 'hard', 'ultra']) {
      const seen = [];
      for (let round = 0; round < ROUNDS; round++) {
        const attributes = `coach storage="none" words-lang="${lang}" mode="${mode}" seed="${round}"`;
        await page.goto(
          site.put('/page.html', `<!doctype html><body><recreo-wordle ${attributes}>`),
        );
        await page.evaluate((names) => inPage.startUp(names), [...words, 'recreo-wordle.js']);
        seen.push(
          await page.evaluate(async (word) => {
            await inPage.observe();
            await inPage.send({ type: 'guess', word });
            await inPage.waitFor('[part~=absent], [part~=present]');
            const hint = await inPage.click('.coach button', '.coach b', /\p{Lu}{5}/u);
            await inPage.send({ type: 'give-up' });
            const review = await inPage.click('.verdict button + button', '[part=review] td');
            return { hint, review, tasks: inPage.timings.tasks };
          }, opener),
        );
      }
      rows.push({
        lang,
        mode,
        'hint, ms': middle(seen.map(({ hint }) => hint)),
        'review, ms': middle(seen.map(({ review }) => review)),
        ...longTasks(seen.map(({ tasks }) => tasks)),
      });
    }
  }
  console.table(rows);
});
