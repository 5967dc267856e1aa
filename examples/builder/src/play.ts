// The pupil's page: what a link opens, and what a single file and a SCORM package hold.
import { render } from 'lit';
import { fieldsOf, type Design } from './design.js';
import { designInLink, PROJECTOR } from './link.js';
import type { Game } from './player/element.js';
import { HandIn } from './player/hand-in.js';
import { showPlayer, type ResultKeeper } from './player/player.js';
import { problemPage } from './player/problem-page.js';
import { newGame, partOf, Pupils, type PupilsGame } from './player/pupils.js';
import { asExercise, Attempt } from './player/scorm/attempt.js';
import { keepInView } from './player/scorm/in-view.js';
import { Platform } from './player/scorm/platform.js';
import { loadWords } from './player/scripts.js';
import { whoPage } from './player/who-page.js';
import { designInPage } from './stored-design.js';

/** A projected game lasts as long as its tab, and nobody hands it in. */
const onProjector: ResultKeeper = {
  name: '',
  result: null,
  note: null,
  follow: (game: Game) => (game.storage = partOf(() => sessionStorage, '')),
};

function emptyMain(): HTMLElement {
  const main = document.createElement('main');
  document.querySelector('main')?.replaceWith(main);
  return main;
}

/** In someone else's page, the focus is not ours to take. */
const focus = (element: HTMLElement | null): unknown => window === top && element?.focus();

function askWho(design: Design): void {
  const pupils = new Pupils(design);
  function play(own: PupilsGame | null): void {
    if (!own) pupils.makeRoom();
    const keeper = new HandIn(design, pupils, own ?? newGame(), () => play(null));
    focus(showPlayer(emptyMain(), design, keeper));
  }
  const { games } = pupils;
  if (games.length === 0) {
    play(null);
    return;
  }
  render(whoPage(design, games, play), emptyMain());
  focus(document.querySelector('.who h2'));
}

function show(): void {
  const inPage = designInPage(document);
  const design = inPage ?? designInLink(location.hash);
  // A link that is opened in this tab, the same or another, does not load the page again.
  if (!inPage) addEventListener('popstate', show, { once: true });
  if (typeof design === 'string') return void render(problemPage(design), emptyMain());
  if ('scorm' in document.documentElement.dataset) {
    const [main, exercise] = [emptyMain(), asExercise(design)];
    showPlayer(main, exercise, new Attempt(exercise, Platform.connect())).focus();
    keepInView(main);
    return;
  }
  const { hash } = location;
  const open = (): void => {
    if (location.hash !== hash) return;
    if (fieldsOf(history.state).isProjected) focus(showPlayer(emptyMain(), design, onProjector));
    else askWho(design);
  };
  const loading = inPage ? undefined : loadWords(design);
  if (loading) loading.then(open, () => render(problemPage('no-words'), emptyMain()));
  else open();
}

// The address that a teacher copies from a projected page is the pupils' link.
if (location.search === PROJECTOR)
  history.replaceState({ isProjected: true }, '', location.pathname + location.hash);
show();
