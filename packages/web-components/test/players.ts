/** Runs the page's clock until a memory board is in a phase. Returns the cells that were lit. */
export async function watchUntil({ page, view }, phase) {
  const lit = new Set();
  for (let now = await view(); now.phase !== phase; now = await view()) {
    if (now.phase === 'over' || now.endsAt === null) throw new Error(`Stuck in ${now.phase}`);
    for (const cell of now.lit) lit.add(cell);
    await page.clock.runFor(400);
  }
  return [...lit];
}

export async function pickCells({ part }, cells) {
  for (const cell of cells) await part('cell').nth(cell).click();
}

export const clearLevel = async (game) => pickCells(game, await watchUntil(game, 'recalling'));

/** Watches a level, and then picks cells that were not lit. */
export async function missCells(game, count) {
  const lit = await watchUntil(game, 'recalling');
  const dark = [...Array(16).keys()].filter((cell) => !lit.includes(cell));
  await pickCells(game, dark.slice(0, count));
}

/**
 * Starts a match in the page, and gives each `<recreo-match>` a seat whose every message goes
 * through JSON and arrives later, as over a network.
 */
export const hostMatch = (page, name, options = {}) =>
  page.evaluate(
    ([name, options]) => {
      const { core } = window;
      const inner = {
        wordle: () => core.wordle({ words: core.fiveLetters, answer: 'gatos', attempts: 3 }),
        hangman: () =>
          core.hangman({ themes: [{ id: 'a', name: 'Cielo', words: ['sol'] }], attempts: 2 }),
        memory: () => core.memory(core.memoryMatchLimits),
      }[name]();
      const race = core.match(inner, options);
      const session = (window.table = core.createSession(race, { seed: 'secret-seed' }));
      const wire = (value) => Promise.resolve(JSON.stringify(value)).then(JSON.parse);

      for (const element of document.querySelectorAll('recreo-match')) {
        const far = core.localSeat(race, session, element.id);
        const listeners = new Set();
        const seat = {
          view: far.view,
          result: far.result,
          now: far.now,
          send: (action) => void wire(action).then(far.send),
          subscribe: (listener) => (listeners.add(listener), () => listeners.delete(listener)),
        };
        far.subscribe(async (view, events) => {
          const message = await wire({ view, events, result: far.result });
          Object.assign(seat, { view: message.view, result: message.result });
          for (const listener of listeners) listener(message.view, message.events);
        });
        element.session = seat;
      }
    },
    [name, options],
  );
