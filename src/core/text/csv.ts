import { csvFormat } from 'd3-dsv';

/**
 * Guards against CSV injection: a spreadsheet runs a cell that starts like a formula. In some locales
 * it also starts a new cell after a semicolon, a tab or a line end, even inside quotes.
 */
const FORMULA_START = /(?<=^|[;\t\r\n])(?=[ "]*[=+\-@])|^(?=[\t\r])/g;

const escapeFormula = (cell: unknown) =>
  typeof cell === 'string' ? cell.replace(FORMULA_START, "'") : cell;

/** Formats rows that may contain users' text, so that no cell can run as a formula. */
export function formatSafeCsv(rows: readonly object[]): string {
  const safe = rows.map((row) =>
    Object.fromEntries(Object.entries(row).map(([name, cell]) => [name, escapeFormula(cell)])),
  );
  return `${csvFormat(safe)}\n`;
}

/** Excel reads a CSV file as UTF-8 only if it starts with a byte order mark. */
export const spreadsheetCsv = (rows: readonly object[]): string => `\ufeff${formatSafeCsv(rows)}`;
