import type { Design } from '../design.js';
import { elementOf } from '../player/element.js';
import { scriptsOf } from '../player/scripts.js';
import { escaped, tag } from './markup.js';

/** HTML for a page of the teacher's own. */
export function snippet(design: Design, base = location.href): string {
  const { title, instructions } = design;
  const { localName, attributes } = elementOf(design);
  return [
    ...scriptsOf(design).map((name) => tag('script', { src: new URL(name, base).href })),
    title && `<h2>${escaped(title)}</h2>`,
    instructions && `<p>${instructions.split('\n').map(escaped).join('<br>')}</p>`,
    tag(localName, Object.fromEntries([...attributes].map(({ name, value }) => [name, value]))),
  ]
    .filter(Boolean)
    .join('\n');
}

export const iframe = (link: string, title: string): string =>
  tag('iframe', {
    src: link,
    title,
    width: '100%',
    height: '690',
    allow: 'clipboard-write; web-share; fullscreen',
    style: 'border: 0',
  });
