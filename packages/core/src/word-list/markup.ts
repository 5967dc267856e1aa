const NAMED = new Map(
  Object.entries({ amp: '&', lt: '<', gt: '>', quot: '"', apos: "'", nbsp: ' ' }),
);

/** Decodes the entities of XML, and HTML's hard space. Any other stays as it is written. */
export const decodeEntities = (text: string): string =>
  text.replace(
    /&(?:#(\d{1,7}|x[\da-f]{1,6})|([a-z]{2,4}));/gi,
    (entity, code?: string, name?: string) => {
      const point = Number(`0${code ?? ''}`);
      if (point > 0 && point <= 0x10ffff) return String.fromCodePoint(point);
      return NAMED.get(name ?? '') ?? entity;
    },
  );

/** The text that a field of HTML shows. */
export const withoutHtml = (field: string): string =>
  decodeEntities(
    field.replace(/<\/?(?:br|div|p|li)\b[^<>\n]*>/gi, ' ').replace(/<\/?[a-z][^<>\n]*>/gi, ''),
  );
