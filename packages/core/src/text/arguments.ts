import { fieldError } from '../field-error.js';
import { isRecord, optional, satisfying, string, type Fields, type Schema } from '../schema.js';
import type { Messages, TextOptions } from './translator.js';

/** `list` is a field that only this game's view has. */
export function checkArguments(view: unknown, list: 'slots' | 'rows', events: unknown): void {
  if (!isRecord(view) || !Array.isArray(view[list])) {
    throw fieldError('invalid-argument', 'view', 'a view of this game', view);
  }
  if (!Array.isArray(events)) throw fieldError('invalid-argument', 'events', 'a list', events);
}

const messagesSchema: Schema<Messages> = (value, code, field) => {
  const messages = satisfying<Messages>('an object', isRecord)(value, code, field);
  for (const [tag, own] of Object.entries(messages)) {
    if (own === undefined || isRecord(own)) continue;
    throw fieldError(
      code,
      `${field}.${tag}`,
      'messages under a language, as in { es: { … } }',
      own,
    );
  }
  return messages;
};

export const optionFields = (): Fields<TextOptions> => ({
  lang: optional(string()),
  messages: optional(messagesSchema),
});
