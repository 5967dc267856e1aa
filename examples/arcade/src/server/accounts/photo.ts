import { randomUUID } from 'node:crypto';
import sharp from 'sharp';
import { SIZES } from '../../limits.js';
import type { Db } from '../database/schema.js';
import { Refusal } from '../refusal.js';

const SIDE = 256;

// No other decoder ever sees an upload, whatever its name or its declared type.
sharp.block({ operation: ['VipsForeignLoad'] });
sharp.unblock({
  operation: ['VipsForeignLoadJpegBuffer', 'VipsForeignLoadPngBuffer', 'VipsForeignLoadWebpBuffer'],
});
sharp.cache(false);

/** An upright, small square. sharp writes no metadata unless it is asked to. */
export async function portraitFrom(upload: Uint8Array): Promise<Buffer> {
  try {
    return await sharp(upload, { limitInputPixels: SIZES.photoPixels, failOn: 'error' })
      .autoOrient()
      .resize(SIDE, SIDE)
      .webp()
      .toBuffer();
  } catch (error) {
    throw String(error).includes('pixel limit')
      ? new Refusal('photo-too-large', `A photo has at most ${SIZES.photoPixels} pixels.`, 413)
      : new Refusal('not-a-photo', 'A photo is a whole JPEG, PNG or WebP file.', 415);
  }
}

/** Each photo has an address of its own, so a browser can keep it for good. */
export async function setPhoto(db: Db, userId: string, webp: Buffer | null): Promise<void> {
  const id = randomUUID();
  await db.transaction().execute(async (trx) => {
    const image = webp && `/api/photos/${id}`;
    await trx.updateTable('users').set({ image }).where('id', '=', userId).execute();
    await trx.deleteFrom('photos').where('userId', '=', userId).execute();
    if (webp) await trx.insertInto('photos').values({ id, userId, webp }).execute();
  });
}

export async function findPhoto(
  db: Db,
  by: 'id' | 'userId',
  value: string,
): Promise<Buffer<ArrayBuffer> | null> {
  const row = await db.selectFrom('photos').select('webp').where(by, '=', value).executeTakeFirst();
  return row ? Buffer.from(row.webp) : null;
}
