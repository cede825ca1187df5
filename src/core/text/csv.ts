import { csvFormat } from 'd3-dsv';

/**
 * A spreadsheet runs a cell that starts like a formula. Depending on the country, it may also start
 * a new cell after a semicolon, a tab or a line end, and then it ignores the quotes around ours.
 */
const FORMULA_START = /(?<=^|[;\t\r\n])(?=[ "]*[=+\-@])|^(?=[\t\r])/g;

const asText = (cell: unknown) =>
  typeof cell === 'string' ? cell.replace(FORMULA_START, "'") : cell;

/** For rows that hold what users wrote. */
export function safeCsv(rows: readonly object[]): string {
  const safe = rows.map((row) =>
    Object.fromEntries(Object.entries(row).map(([name, cell]) => [name, asText(cell)])),
  );
  return `${csvFormat(safe)}\n`;
}

/** Excel reads a CSV file as UTF-8 only if it starts with a byte order mark. */
export const spreadsheetCsv = (rows: readonly object[]): string => `\ufeff${safeCsv(rows)}`;
