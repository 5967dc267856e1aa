import { RecreoError, type Theme } from '@recreo/core';
import { parseWordList, type WordListColumns, type WordListWarning } from '@recreo/core/word-list';
import { checkOption } from '../element/check-option.js';
import { emit } from '../element/events.js';
import type { Translate } from '../language/language.js';
import { Download } from './download.js';
import { wordsLanguage, type WordsLang } from './language.js';
import type { SentenceKey } from './list-catalogue.js';
import { explainError, explainWarning } from './list-sentences.js';

interface Source {
  readonly words: string | readonly string[] | undefined;
  readonly src: string | undefined;
  readonly alphabet?: string | undefined;
  readonly theme?: string | undefined;
  readonly wordsLang?: WordsLang | undefined;
  readonly columns?: WordListColumns | undefined;
}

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

/** A repeat in a list is as likely a slip as one in a text. Its `line` is its place, from 1. */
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

/** A host's own words, from the `words` attribute or from the file at `src`. */
export class OwnWords {
  private readonly download: Download;

  /** @param onLoad - Called when a download ends, well or badly, to read again. */
  constructor(
    private readonly host: HTMLElement,
    private readonly t: Translate<SentenceKey>,
    onLoad: () => void,
  ) {
    this.download = new Download('src', onLoad);
  }

  /**
   * The host's themes, or `null` if it gives none.
   *
   * @throws A `RecreoError` for a list that cannot be loaded or read.
   */
  read(source: Source): readonly Theme[] | 'loading' | null {
    const { words, src, theme, columns } = source;
    const language = wordsLanguage(source.wordsLang);
    const { alphabet = language.alphabet } = source;
    const isText = (word: unknown): boolean => typeof word === 'string';
    checkOption(
      words === undefined || isText(words) || (Array.isArray(words) && words.every(isText)),
      'words',
      'a text or a list of words',
      typeof words,
    );
    if (src === undefined) this.download.forget();
    if (words !== undefined && typeof words !== 'string') {
      this.warn(repeatsIn(words));
      return [{ id: '', name: theme ?? '', words }];
    }
    const input = words ?? (src === undefined ? null : this.download.bytesOf(src));
    if (input === null) return null;
    if (input === undefined) return 'loading';
    if (typeof input !== 'string') refuseWorkbook(input);
    const { themes, warnings } = parseWordList(input, { alphabet, theme, columns });
    this.warn(warnings);
    return themes;
  }

  /** Tells the host and the console, with a sentence for each in the element's language. */
  warn(found: readonly WordListWarning[]): void {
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

  /** An error in the element's language, if it is about a list. */
  explain(error: RecreoError): string | undefined {
    return explainError(error, this.t);
  }
}
