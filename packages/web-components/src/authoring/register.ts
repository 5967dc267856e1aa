import { fieldsOf } from '@recreo/core/local';
import type { CSSResultGroup, LitElement } from 'lit';
import {
  aFunction,
  anObject,
  checkDescription,
  checkPart,
  checkParts,
  optional,
  type Rule,
} from '../element/check-description.js';
import { define } from '../element/define.js';
import { baseStyles } from '../look/styles.js';
import { declarationOf } from './options.js';

/** The fields that an element sets on itself, which no prototype shows. */
const FIELDS = [
  'ui',
  'lifecycle',
  'description',
  'definition',
  'ownWords',
  'language',
  'announcer',
  'fullScreen',
  'wantsFocus',
  'renderOptions',
  'renderRoot',
  'isUpdatePending',
  'hasUpdated',
];

const aTag: Rule = [
  'a name in lower case with a hyphen, such as "my-game"',
  (tag) => typeof tag === 'string' && /^[a-z][a-z\d._]*-[a-z\d._-]*$/.test(tag),
];

export function checkArguments(
  tag: unknown,
  description: unknown,
  definition: unknown,
  parts: Record<string, Rule>,
): void {
  checkPart('tag', tag, aTag);
  checkDescription(description);
  checkParts('definition', definition, {
    options: optional(anObject),
    ...parts,
    intro: optional(aFunction),
  });
}

/**
 * Gives a class its styles and options, and defines its tag. Returns the class that the tag has,
 * which is an earlier one if a script was loaded twice.
 */
export function register(
  tag: string,
  element: Pick<typeof LitElement, 'styles' | 'createProperty' | 'prototype'> &
    (new () => HTMLElement),
  styles: CSSResultGroup,
  options: object | undefined,
  fields: readonly string[] = [],
): unknown {
  element.styles = [baseStyles, styles];
  for (const [name, byDefault] of Object.entries(fieldsOf(options))) {
    checkPart('definition.options', name, [
      'a name that the element does not have already',
      () => !(name in element.prototype || [...FIELDS, ...fields].includes(name)),
    ]);
    checkPart(`definition.options.${name}`, byDefault, [
      'a default: a number, a string, true or false, or JSON',
      (value) => value !== undefined && typeof value !== 'function',
    ]);
    element.createProperty(name, declarationOf(name, byDefault));
  }
  define(tag, element);
  return customElements.get(tag);
}
