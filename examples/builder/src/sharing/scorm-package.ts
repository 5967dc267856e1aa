import { digest } from '@recreo/core';
import { strToU8, zip, type AsyncZippable } from 'fflate';
import type { Design } from '../design.js';
import type { Download } from '../download.js';
import { hasOwnWords } from '../player/element.js';
import { titleOf } from '../player/page.js';
import { CATALAN_DICTIONARY, usesCatalanDictionary } from '../player/scripts.js';
import { fileName, loadText, wholePage } from './single-file.js';

/** With so many words, a pupil's place still fits the 4,096 characters that a platform keeps. */
export const MAX_SCORM_WORDS = 500;

export const PACKAGE_PAGE = 'index.html';

export const fitsScorm = (design: Design): boolean =>
  !hasOwnWords(design) || design.rows.length <= MAX_SCORM_WORDS;

const ENTITIES: Readonly<Record<string, string>> = { '&': '&amp;', '<': '&lt;', '>': '&gt;' };

/**
 * XML cannot hold control characters or half a surrogate pair, not even escaped. Other letters go as
 * they are, since Moodle takes a numeric reference for text, in a column of 255 characters.
 */
const xmlText = (text: string): string =>
  text.replace(/[&<>\p{Cc}\p{Cs}\ufffe\uffff]/gu, (character) => ENTITIES[character] ?? ' ');

/**
 * The item's identifier never changes, because Moodle keeps its pupils' attempts by it when a
 * teacher uploads a corrected package.
 */
function manifestOf(design: Design, files: readonly string[]): string {
  const { passMark } = design;
  const title = xmlText(titleOf(design));
  const mastery = passMark === null ? '' : `<adlcp:masteryscore>${passMark}</adlcp:masteryscore>`;
  return `<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="recreo-${digest(design)}" version="1"
  xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2"
  xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata><schema>ADL SCORM</schema><schemaversion>1.2</schemaversion></metadata>
  <organizations default="activity">
    <organization identifier="activity">
      <title>${title}</title>
      <item identifier="game" identifierref="page"><title>${title}</title>${mastery}</item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="page" type="webcontent" adlcp:scormtype="sco" href="${PACKAGE_PAGE}">
      ${[PACKAGE_PAGE, ...files].map((file) => `<file href="${file}"/>`).join('')}
    </resource>
  </resources>
</manifest>
`;
}

/** Large files are compressed in a worker, so the page stays responsive. */
const zipped = (files: AsyncZippable): Promise<Uint8Array<ArrayBuffer>> =>
  new Promise((resolve, reject) =>
    zip(files, (error, bytes) => (error ? reject(error) : resolve(bytes))),
  );

/** A SCORM 1.2 package of one page. */
export async function scormPackage(design: Design): Promise<Download> {
  if (!fitsScorm(design)) throw new RangeError(`A package takes up to ${MAX_SCORM_WORDS} words`);
  const apart = usesCatalanDictionary(design) ? [CATALAN_DICTIONARY, 'LICENSE-LGPL.txt'] : [];
  const files = apart.map(async (name) => [name, strToU8(await loadText(name))] as const);
  const bytes = await zipped({
    'imsmanifest.xml': strToU8(manifestOf(design, apart)),
    [PACKAGE_PAGE]: strToU8(await wholePage(design, { isScorm: true })),
    ...Object.fromEntries(await Promise.all(files)),
  });
  return {
    name: `${fileName(design)}-scorm.zip`,
    blob: new Blob([bytes], { type: 'application/zip' }),
  };
}
