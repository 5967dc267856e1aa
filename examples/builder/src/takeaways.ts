import { elementOf, type Design } from './design.js';

/**
 * A browser escapes quotes in an attribute, but older ones leave `<` and `>`, which a publishing
 * system that filters by pattern could take for tags. What is not ASCII is escaped too, so that the
 * charset of the page that it is pasted into does not matter.
 */
const markup = (element: Element): string =>
  element.outerHTML.replace(/="[^"]*"/g, (value) =>
    value.replace(/[<>\n]|[^\0-~]/gu, (character) => `&#${character.codePointAt(0) ?? 0};`),
  );

export const scriptAddress = ({ game }: Design, base: string): string =>
  new URL(`recreo-${game}.js`, base).href;

export function snippet(design: Design, base: string): string {
  const script = document.createElement('script');
  script.setAttribute('src', scriptAddress(design, base));
  return `${markup(script)}\n${markup(elementOf(design))}`;
}

export function iframe(link: string, title: string): string {
  const frame = document.createElement('iframe');
  const attributes = {
    src: link,
    title,
    width: '100%',
    height: '690',
    allow: 'clipboard-write; web-share',
    style: 'border: 0',
  };
  for (const [name, value] of Object.entries(attributes)) frame.setAttribute(name, value);
  return markup(frame);
}

/** One file that needs nothing else. The script is ours, and all that was pasted is in attributes. */
export function wholePage(design: Design, script: string, notices: string): string {
  const inline = script.replace(/<(?=\/script|script|!--)/gi, '\\x3c');
  return `<!doctype html>
<html lang="${design.attributes.lang ?? 'es'}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Recreo</title>
<script>${inline}</script>
<main>${markup(elementOf(design))}</main>
<script type="text/plain" id="NOTICE.md">${notices.replaceAll('<', '‹')}</script>
</html>
`;
}
