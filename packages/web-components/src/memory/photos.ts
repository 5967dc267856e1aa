import type { MemoryCue } from '@recreo/core';
import { html, type TemplateResult } from 'lit';
import { checkOption, differs, onElement } from '../authoring/index.js';

const MAX_PHOTOS = 360;
/** The largest cell, on a dense screen. */
const SIZE = 192;
/** A photo that takes longer is left out until it arrives. */
const TIMEOUT_MS = 5000;
/** Below this the three faces are different photos; from here on, one photo at three angles. */
const ONE_PHOTO_FROM = 0.6;

async function loadSquare(url: string): Promise<HTMLCanvasElement> {
  const image = new Image();
  await new Promise((onload, onerror) => Object.assign(image, { onload, onerror, src: url }));
  const canvas = Object.assign(document.createElement('canvas'), { width: SIZE, height: SIZE });
  // An SVG without a size of its own may report none.
  const [width, height] = [image.width || SIZE, image.height || SIZE];
  const scale = SIZE / Math.min(width, height);
  canvas
    .getContext('2d')
    ?.drawImage(
      image,
      (SIZE - width * scale) / 2,
      (SIZE - height * scale) / 2,
      width * scale,
      height * scale,
    );
  return canvas;
}

/** A page's photos, kept as pixels, so that showing one needs no request that could be late or fail. */
export class Photos {
  /** Settles once every photo has loaded, failed or run out of time. */
  settled: Promise<unknown> = Promise.resolve();
  private urls: readonly string[] = [];
  private squares: (HTMLCanvasElement | undefined)[] = [];

  /** Those that are ready, in the page's order. */
  get loaded(): readonly HTMLCanvasElement[] {
    return this.squares.filter((square) => square !== undefined);
  }

  /** Loads these in place of the last ones, unless they are the same. */
  load(urls: readonly string[]): void {
    checkOption(
      Array.isArray(urls) && urls.length <= MAX_PHOTOS,
      'pictures',
      `a list of up to ${MAX_PHOTOS}`,
      urls.length,
    );
    if (!differs(urls, this.urls)) return;
    this.urls = [...urls];
    const squares: typeof this.squares = [];
    this.squares = squares;
    const loads = urls.map(async (url, index) => (squares[index] = await loadSquare(url)));
    this.settled = new Promise<void>((resolve) => {
      const timer = setTimeout(resolve, TIMEOUT_MS);
      void Promise.allSettled(loads).then(() => {
        clearTimeout(timer);
        resolve();
      });
    });
  }
}

/** Draws one of the photos, of which there must be at least one. With fewer than three, one serves for every face. */
export function photo(
  photos: readonly HTMLCanvasElement[],
  { family, similarity }: MemoryCue,
  variant: number,
): TemplateResult {
  const isOne = similarity >= ONE_PHOTO_FROM || photos.length < 3;
  const source = photos[(family + (isOne ? 0 : variant)) % photos.length] as HTMLCanvasElement;
  const angle = isOne ? (variant - 1) * Math.min(2, 0.3 + 3.2 * (1 - similarity)) : 0;

  const paint = (canvas: HTMLElement): void => {
    const context = (canvas as HTMLCanvasElement).getContext('2d');
    if (!context) return;
    // A turned photo is enlarged to fill the corners, and the other faces to match it.
    const side = isOne ? SIZE * Math.SQRT2 : SIZE;
    context.setTransform(1, 0, 0, 1, SIZE / 2, SIZE / 2);
    context.rotate(angle);
    context.fillStyle = '#fff';
    context.fillRect(-side / 2, -side / 2, side, side);
    context.drawImage(source, -side / 2, -side / 2, side, side);
    // Different photos fade towards grey, so that colour helps less with each level.
    canvas.style.filter = isOne ? '' : `grayscale(${Math.max(0, similarity - 0.2) * 2.5})`;
  };
  return html`<canvas class="face" width=${SIZE} height=${SIZE} ${onElement(paint)}></canvas>`;
}
