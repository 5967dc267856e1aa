// The pupil's page: what a link opens, and what a single file and a SCORM package hold.
import { render } from 'lit';
import { designInLink } from './link.js';
import { needsMeanings } from './player/element.js';
import { HandIn } from './player/hand-in.js';
import { loadMeanings } from './player/load-script.js';
import { showPlayer } from './player/player.js';
import { problemPage } from './player/problem-page.js';
import { asExercise, Attempt } from './player/scorm/attempt.js';
import { keepInView } from './player/scorm/in-view.js';
import { Platform } from './player/scorm/platform.js';
import { designInPage } from './stored-design.js';

function show(): void {
  const main = document.createElement('main');
  document.querySelector('main')?.replaceWith(main);
  const inPage = designInPage(document);
  const design = inPage ?? designInLink(location.hash);
  if (typeof design === 'string') {
    render(problemPage(design), main);
  } else if ('scorm' in document.documentElement.dataset) {
    const exercise = asExercise(design);
    showPlayer(main, exercise, new Attempt(exercise, Platform.connect())).focus();
    keepInView(main);
  } else {
    if (!inPage && needsMeanings(design)) loadMeanings();
    const game = showPlayer(main, design, new HandIn(design));
    // In someone else's page, the focus is not the game's to take.
    if (window === top) game.focus();
  }
  // Another link that is opened in this tab changes only the part after the `#`.
  if (!inPage) addEventListener('hashchange', show, { once: true });
}

show();
