import type { Statistics } from '@recreo/core';
import { html, type TemplateResult } from 'lit';
import type { GameName, LanguageCode, MemoryRecords, RankingPage } from '../../protocol.js';
import { read } from '../network/api.js';

const TOP_SCORES = 10;

/** Each game's element, with what it would keep in the browser read from the server instead. */
export const SOLO_BOARDS: Record<
  GameName,
  (storage: object, lang: LanguageCode) => Promise<TemplateResult>
> = {
  async memory(storage) {
    const records = await read<MemoryRecords>('/me/records/memory');
    return html`<recreo-memory
      class="board"
      global-keys
      .storage=${storage}
      .records=${records}
    ></recreo-memory>`;
  },
  async hangman(storage, lang) {
    const { rows } = await read<RankingPage>('/rankings/hangman');
    const scores = rows.slice(0, TOP_SCORES).map(({ name, score }) => ({ nickname: name, score }));
    return html`<recreo-hangman
      class="board"
      global-keys
      .storage=${storage}
      .wordsLang=${lang}
      .scores=${scores}
    ></recreo-hangman>`;
  },
  async wordle(storage, lang) {
    const statistics = await read<Statistics>('/me/records/wordle');
    return html`<recreo-wordle
      class="board"
      global-keys
      .storage=${storage}
      .wordsLang=${lang}
      .statistics=${statistics}
    ></recreo-wordle>`;
  },
};
