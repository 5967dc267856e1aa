/** Longer than any element ignores input after its screen changes. */
export const BREATH_MS = 1000;

const tidy = (text) => text.replace(/\s+/g, ' ').trim();

/** A page that embeds the script with all the elements. */
export const pageWith = (markup) =>
  `<!doctype html><html lang="es"><meta charset="utf-8"><title>Host</title>
   <meta name="viewport" content="width=device-width"><link rel="icon" href="data:,">
   <script src="/recreo.js"></script><main>${markup}</main>`;

/**
 * An unhurried player of a page's one element, on a clock that stands still between their moves.
 * They know only what is public (parts, roles and text), so they can play any release.
 */
export function visitor(page) {
  const part = (name) => page.locator(`[part~="${name}"]`);
  const role = (kind, name) => page.getByRole(kind, { name, exact: typeof name === 'string' });
  const wait = (ms = BREATH_MS) => page.clock.runFor(ms);
  const texts = async (locator) => (await locator.allInnerTexts()).map(tidy);
  async function tap(locator) {
    await locator.waitFor();
    await wait();
    await locator.click();
  }
  return {
    page,
    part,
    role,
    wait,
    texts,
    tap,
    async press(...names) {
      for (const name of names) await tap(role('button', name));
    },
    /** Types each text, and presses Enter after it. */
    async enter(...words) {
      await page.locator('main > *').evaluate((element) => element.focus());
      for (const word of words) {
        await wait();
        await page.keyboard.type(`${word}\n`);
      }
    },
    /** The large numbers under `scope`, by their names. */
    async figures(scope = part('frame')) {
      const names = (await scope.getByRole('term').allTextContents()).map(tidy);
      const values = await texts(scope.getByRole('definition'));
      return Object.fromEntries(names.map((name, index) => [name, values[index]]));
    },
    /** The indexes of the parts `name` that are also `mark`. */
    marked: (name, mark) =>
      part(name).evaluateAll(
        (all, wanted) => all.flatMap((one, index) => (one.part.contains(wanted) ? [index] : [])),
        mark,
      ),
  };
}
