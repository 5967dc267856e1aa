import { emit } from '../element/events.js';
import type { Shell } from './source.js';

/** Returns whether the text reached the clipboard. */
export async function copyText(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

/** Phones get their share sheet and computers the clipboard, where they have one. */
async function shareOrCopy(text: string): Promise<'shared' | 'copied' | 'failed'> {
  const prefersSheet = matchMedia('(pointer: coarse)').matches;
  if (!prefersSheet && (await copyText(text))) return 'copied';
  try {
    await navigator.share({ text });
    return 'shared';
  } catch (error) {
    // Closing the sheet is the player's own choice.
    if ((error as Error).name === 'AbortError') return 'shared';
    return prefersSheet && (await copyText(text)) ? 'copied' : 'failed';
  }
}

/** Shares a result or a link, unless the page does so itself. Returns false if nothing could. */
export async function share({ host, lifecycle, ui }: Shell, text: string): Promise<boolean> {
  if (!emit(host, 'recreo-share', { ...lifecycle.detail, text })) return true;
  const outcome = await shareOrCopy(text);
  if (outcome === 'copied') ui.announcer.notify(ui.t('copied'));
  return outcome !== 'failed';
}
