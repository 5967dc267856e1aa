/**
 * Defines `<recreo-memory>`.
 *
 * @module @recreo/web-components/memory
 */
import { define } from '../element/define.js';
import { RecreoMemory } from './element.js';

define('recreo-memory', RecreoMemory);

declare global {
  interface HTMLElementTagNameMap {
    'recreo-memory': RecreoMemory;
  }
}

export { RecreoMemory };
export * from '../element/public-types.js';
export type { MemoryKey } from './messages.js';
export type { MemoryRecords } from './records.js';
