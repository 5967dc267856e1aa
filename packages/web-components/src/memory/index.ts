/**
 * Defines `<recreo-memory>`.
 *
 * @module @recreo/web-components/memory
 */
import { define } from '../authoring/index.js';
import { RecreoMemory } from './element.js';

define('recreo-memory', RecreoMemory);

declare global {
  interface HTMLElementTagNameMap {
    'recreo-memory': RecreoMemory;
  }
}

export { RecreoMemory };
export * from '../authoring/public-types.js';
export type { MemoryKey } from './messages.js';
export type { MemoryRecords } from './records.js';
