/**
 * Reads a caller's own words from an .xlsx or .ods file.
 *
 * @module @recreo/core/workbook
 */
export { MAX_WORKBOOK_BYTES } from './limits.js';
export { isWorkbook, parseWorkbook } from './parse.js';
