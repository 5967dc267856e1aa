import { RecreoError } from '@recreo/core';
import type { TemplateResult } from 'lit';
import { checkOption } from '../element/check-option.js';
import { challengeIn, leaveChallenge, linkTo, type Challenge } from './challenge-link.js';
import { challengeScreen } from './challenge-screen.js';
import { share } from './sharing.js';
import type { PageSetup, Shell } from './source.js';

/** An element's challenges: the one in its page's address, and those that its player sends. */
export class Challenges {
  /** The challenge that is being played. Its `setup` is `null` while the words are loading. */
  current: { readonly challenge: Challenge; readonly setup: PageSetup | null } | null = null;
  /** The link that the screen has just made. */
  link: string | undefined;

  /** @param readPuzzle - Gives the puzzle as it plays a challenge, or `null` while it is loading. */
  constructor(
    private readonly shell: () => Shell,
    private readonly readPuzzle: () => PageSetup | null,
  ) {}

  /** Takes the challenge in the page's address. The player is told of one that cannot be played. */
  read(): void {
    const { host, ui } = this.shell();
    const challenge = challengeIn(host);
    if (!challenge) return;
    const setup = challenge === 'broken' ? null : this.readPuzzle();
    if (challenge !== 'broken' && canPlay(setup, challenge)) this.current = { challenge, setup };
    else ui.announcer.warn(ui.t('bad-challenge'));
  }

  /** Goes to the element's own game. */
  readonly leave = (): void => {
    const { host, lifecycle } = this.shell();
    leaveChallenge(host);
    lifecycle.configure();
  };

  render(): TemplateResult {
    const { ui, show } = this.shell();
    const send = (challenge: Challenge): void => this.send(challenge);
    return challengeScreen(ui, { link: this.link, send, back: () => show('game') });
  }

  private send(challenge: Challenge): void {
    const shell = this.shell();
    const { t, announcer, requestUpdate } = shell.ui;
    this.link = canPlay(this.readPuzzle(), challenge) ? linkTo(shell.host, challenge) : undefined;
    if (this.link) void share(shell, `${t('challenge-text')}\n\n${this.link}`);
    else announcer.notify(t('bad-challenge-word'));
    requestUpdate();
  }
}

/** A word passes while the puzzle is loading, and is checked again once it has loaded. */
function canPlay(setup: PageSetup | null, { word, clue }: Challenge): boolean {
  if (!setup) return true;
  const { puzzle } = setup;
  checkOption(puzzle.words !== undefined, 'challenges', 'none for a game without words', true);
  try {
    puzzle.game({ seed: '', word, clue, mode: puzzle.modes?.[0] ?? null });
    return true;
  } catch (error) {
    if (error instanceof RecreoError) return false;
    throw error;
  }
}
