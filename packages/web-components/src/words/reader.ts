// All that reads a page's list or calendar, and explains it. A page with the built-in words never
// loads it.
import { RecreoError, type Theme } from '@recreo/core';
import {
  parseCalendar,
  parseWordList,
  wordleAnswers,
  type Calendar,
  type WordListWarning,
} from '@recreo/core/word-list';
import { emit } from '../element/events.js';
import { Language, type LanguageHost, type Translate } from '../language/language.js';
import { Download } from './download.js';
import { listMessages, type SentenceKey } from './list-catalogue.js';
import { explainError, explainWarning } from './list-sentences.js';

/** How many warnings the console lists. */
const LOGGED = 20;

/** An .xlsx or .ods file is a ZIP archive, which names its parts in plain text. */
const WORKBOOK = /^PK\p{Cc}{2}[^]*?(?:xl\/|opendocument\.spreadsheet)/u;

/** No game holds the workbook reader, so a spreadsheet's owner is told what to do instead. */
function refuseWorkbook(bytes: ArrayBuffer): void {
  if (!WORKBOOK.test(new TextDecoder().decode(bytes))) return;
  throw new RecreoError(
    'word-list-not-text',
    'src: a game reads no spreadsheet. Save it as CSV UTF-8, or read it with `parseWorkbook` from @recreo/core/workbook and give the game its words.',
  );
}

/** A repeat in a list is as likely a mistake as one in a file. Its `line` is its place, from 1. */
function repeatsIn(words: readonly string[]): WordListWarning[] {
  const seen = new Set<string>();
  return words.flatMap((entry, index) => {
    const word = entry.trim().normalize('NFC').toLowerCase();
    const isNew = seen.size < seen.add(word).size;
    const message = 'It is in the list already.';
    return isNew
      ? []
      : [{ code: 'duplicate', reason: 'repeated', line: index + 1, entry, message, values: {} }];
  });
}

export class Reader {
  readonly list: Download;
  readonly calendarFile: Download;
  private readonly t: Translate<SentenceKey>;

  /** @param onLoad - Called when a download ends, well or badly, to read again. */
  constructor(
    private readonly host: LanguageHost<SentenceKey>,
    onLoad: () => void,
  ) {
    this.list = new Download('src', onLoad);
    this.calendarFile = new Download('calendar', onLoad);
    this.t = new Language(host, listMessages).translate;
  }

  themes(
    { words, src = '' }: { words: string | readonly string[] | undefined; src: string | undefined },
    options: Parameters<typeof parseWordList>[1] & object,
  ): readonly Theme[] | 'loading' {
    if (typeof words === 'object') {
      this.warn(repeatsIn(words));
      return [{ id: '', name: options.theme ?? '', words }];
    }
    const input = words ?? this.list.bytesOf(src);
    if (input === undefined) return 'loading';
    if (typeof input !== 'string') refuseWorkbook(input);
    const { themes, warnings } = parseWordList(input, options);
    this.warn(warnings);
    return themes;
  }

  singleWords(
    themes: readonly Theme[],
    alphabet: string,
  ): Omit<ReturnType<typeof wordleAnswers>, 'warnings'> {
    const { warnings, ...found } = wordleAnswers(themes, { alphabet });
    this.warn(warnings);
    return found;
  }

  calendar(address: string, alphabet: string | undefined): Calendar['days'] | 'loading' {
    const bytes = this.calendarFile.bytesOf(address);
    if (!bytes) return 'loading';
    const { days, warnings } = parseCalendar(bytes, { alphabet });
    this.warn(warnings);
    return days;
  }

  explain(error: RecreoError): string | undefined {
    return explainError(error, this.t);
  }

  /** Tells the page and the console, with a sentence for each in the element's language. */
  private warn(found: readonly WordListWarning[]): void {
    if (found.length === 0) return;
    const warnings = found.map((warning) => ({
      ...warning,
      sentence: explainWarning(warning, this.t),
    }));
    const lines = warnings.slice(0, LOGGED).map(({ sentence }) => sentence);
    // A last `more` stands for as many warnings as it counts.
    const rest = found.slice(LOGGED).reduce((sum, { values }) => sum + (values.count ?? 1), 0);
    if (rest) lines.push(this.t('list-more', { n: rest }));
    console.warn([`<${this.host.localName}>`, ...lines].join('\n'));
    emit(this.host, 'recreo-warning', { warnings });
  }
}
