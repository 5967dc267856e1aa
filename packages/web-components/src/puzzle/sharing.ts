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
export async function shareOrCopy(text: string): Promise<'shared' | 'copied' | 'failed'> {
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
