/** Gives a sample the manual's colour scheme and the chosen language, and its frame its height. */
export function followPage(frame: HTMLIFrameElement): void {
  const outer = frame.ownerDocument.documentElement;
  const inner = document.documentElement;
  const games = [...document.querySelectorAll('body *:not([color-scheme])')].filter(
    ({ localName }) => localName.startsWith('recreo-'),
  );

  function follow(): void {
    const theme = outer.classList.contains('dark') ? 'dark' : 'light';
    inner.lang = outer.dataset.gameLanguage ?? 'es';
    inner.style.colorScheme = theme;
    for (const game of games) game.setAttribute('color-scheme', theme);
  }
  follow();
  const observer = new MutationObserver(follow);
  observer.observe(outer, { attributes: true });
  addEventListener('pagehide', ({ persisted }) => {
    if (!persisted) observer.disconnect();
  });

  // A game with `fill` takes its height from the frame.
  if (games.some((game) => game.hasAttribute('fill'))) return;
  new ResizeObserver(() => {
    const { offsetHeight } = document.body;
    if (offsetHeight > 0) frame.style.height = `${offsetHeight}px`;
  }).observe(document.body);
}
