// The page that the builder's links and iframes open.
import { elementOf } from './design.js';
import { designIn } from './link.js';

function show(): void {
  const design = designIn(location.hash);
  const main = document.createElement('main');
  main.append(
    design
      ? elementOf(design)
      : 'El enlace está incompleto. L’enllaç és incomplet. The link is incomplete.',
  );
  document.body.replaceChildren(main);
}

addEventListener('hashchange', show);
show();
