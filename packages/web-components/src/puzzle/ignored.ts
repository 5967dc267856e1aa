import { fieldsOf } from '@recreo/core/local';
import { emit } from '../element/events.js';

const DAY_OPTIONS = ['calendar', 'timeZone', 'epoch'];

/** Tells the page and the console of each option that a `server` decides instead. */
export function warnOfIgnored(host: HTMLElement, rules: readonly string[]): void {
  const warnings = [...DAY_OPTIONS, ...rules].flatMap((name) => {
    const entry = name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
    if (!host.hasAttribute(entry) && (fieldsOf(host)[name] ?? false) === false) return [];
    const message = `"${entry}" has no effect beside "server". Set it in the handler.`;
    const code = 'ignored-option' as const;
    return [{ code, reason: code, line: 0, entry, message, values: {}, sentence: message }];
  });
  if (warnings.length === 0) return;
  console.warn([`<${host.localName}>`, ...warnings.map(({ message }) => message)].join('\n'));
  emit(host, 'recreo-warning', { warnings });
}
