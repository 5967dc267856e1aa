import { ELEMENTS, VARIABLES, type Item, type ItemKind, type ManifestElement } from './manifest.js';
import { table } from './table.js';

const itemTable = (title: string, items: readonly Item[]): string =>
  table(
    [title, 'Meaning'],
    items.map(({ name, kind, description = '' }) => [
      `\`${name}${kind === 'method' ? '()' : ''}\``,
      description,
    ]),
  );

const PUZZLES = ELEMENTS.filter(({ attributes }) =>
  attributes?.some(({ name }) => name === 'daily'),
);

/** The widest group of elements that all have an item, and with the same meaning. */
const groupWith = (kind: ItemKind, { name, description }: Item): typeof ELEMENTS | undefined =>
  [ELEMENTS, PUZZLES].find((group) =>
    group.every((element) =>
      element[kind]?.some((item) => item.name === name && item.description === description),
    ),
  );

/** The tables of what an element shares with a group, or with none of what is its own. */
function tablesOf(element: ManifestElement | undefined, group?: typeof ELEMENTS): string {
  const items = (kind: ItemKind): Item[] =>
    (element?.[kind] ?? []).filter((item) => groupWith(kind, item) === group);
  const members = items('members').filter(
    ({ attribute, description }) => !attribute && description,
  );
  return [
    itemTable('Attribute', items('attributes')),
    itemTable('Property or method', members),
    itemTable('Event', items('events')),
    itemTable('Slot', items('slots')),
    itemTable('Part', items('cssParts')),
  ].join('\n');
}

export const elementTables = (): string =>
  [
    `## Every element\n\n${tablesOf(ELEMENTS[0], ELEMENTS)}`,
    `## Every puzzle\n\nHangman, Wordle and memory all have these.\n\n${tablesOf(PUZZLES[0], PUZZLES)}`,
    ...ELEMENTS.map(
      (element) => `## ${element.tagName}\n\n${element.description}\n\n${tablesOf(element)}`,
    ),
  ].join('\n');

export const variableTable = (): string => itemTable('Variable', VARIABLES);
