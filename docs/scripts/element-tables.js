// Writes the tables of elements.md and theming.md from the custom elements manifest.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { format } from 'prettier';

const manifest = createRequire(import.meta.url)('@recreo/web-components/custom-elements.json');
const ELEMENTS = manifest.modules.map(({ declarations: [element] }) => element);
const KINDS = { attributes: 'Attribute', events: 'Event', slots: 'Slot', cssParts: 'Part' };

const cell = (text) => text.replaceAll('\n', ' ').replaceAll('|', '\\|');
const isShared = (kind, { name, description }) =>
  ELEMENTS.every((element) =>
    element[kind]?.some((item) => item.name === name && item.description === description),
  );

function table(title, items) {
  if (items.length === 0) return '';
  const rows = items.map(({ name, description }) => `| \`${name}\` | ${cell(description)} |`);
  return [`| ${title} | Meaning |`, '| - | - |', ...rows, ''].join('\n');
}

function tables(element, shared) {
  const isWanted = (kind) => (item) => isShared(kind, item) === shared;
  const members = element.members
    .filter(({ attribute, description }) => !attribute && description)
    .filter(isWanted('members'));
  const named = members.map(({ kind, name, description }) => ({
    name: kind === 'method' ? `${name}()` : name,
    description,
  }));
  const kinds = Object.entries(KINDS).map(([kind, title]) =>
    table(title, (element[kind] ?? []).filter(isWanted(kind))),
  );
  return [kinds[0], table('Property or method', named), ...kinds.slice(1)].join('\n');
}

const SECTIONS = {
  'elements.md': () =>
    [
      `## Every element\n\n${tables(ELEMENTS[0], true)}`,
      ...ELEMENTS.map(
        (element) => `## ${element.tagName}\n\n${element.description}\n\n${tables(element, false)}`,
      ),
    ].join('\n'),
  'theming.md': () => table('Variable', ELEMENTS[0].cssProperties),
};

/** Each page, with what stands between its two markers made anew. */
export const pagesWithTables = () =>
  Promise.all(
    Object.entries(SECTIONS).map(async ([page, section]) => {
      const text = readFileSync(new URL(`../${page}`, import.meta.url), 'utf8');
      const filled = text.replace(
        /(<!-- From the manifest.*-->)[^]*(<!-- End -->)/,
        (_, start, end) => `${start}\n\n${section()}\n${end}`,
      );
      return [
        page,
        await format(filled, { parser: 'markdown', singleQuote: true, printWidth: 100 }),
      ];
    }),
  );
