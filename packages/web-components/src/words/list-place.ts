import { listName, type ListName, type ListPlace, type LocalData } from '@recreo/core/local';

type Host = Element & { readonly words?: unknown; readonly src?: string | undefined };

/** Its place among the elements of its page that have neither an id nor a file for their words. */
function positionOf(host: Host): number {
  const all = (host.getRootNode() as ParentNode).querySelectorAll<Host>(host.localName);
  return Math.max(0, [...all].filter(({ id, words }) => !id && words !== undefined).indexOf(host));
}

/**
 * Names a page's own words in storage: by its element's id, or else by their file or their page.
 *
 * @example
 * ```ts
 * import { LocalData } from '@recreo/core/local';
 * import { nameList } from '@recreo/web-components/authoring';
 *
 * const name = (element: HTMLElement & { src: string }, data: LocalData) =>
 *   nameList(element, data, ['sol', 'luna'], { isReplacement: false });
 * ```
 */
export function nameList(
  host: Host,
  data: LocalData,
  words: readonly string[],
  more: Pick<ListPlace, 'isReplacement' | 'isExact' | 'variant' | 'earlier'>,
): ListName {
  const { id, src } = host;
  const isFile = host.words === undefined && src !== undefined;
  return listName(data, words, {
    id: id || undefined,
    place: isFile ? new URL(src, host.baseURI).href : location.pathname,
    position: positionOf(host),
    ...more,
  });
}

/**
 * The name of words that are the same wherever they are played, such as the built-in ones.
 *
 * @example
 * ```ts
 * import { fixedList } from '@recreo/web-components/authoring';
 *
 * const list = fixedList('planets');
 * ```
 */
export const fixedList = (name: string): ListName => ({
  games: [name],
  records: [name],
  codes: [name],
});
