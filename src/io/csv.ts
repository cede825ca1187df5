import { csvFormat } from 'd3-dsv';

/** A spreadsheet would run a cell that starts like a formula. */
const asText = (cell: unknown) =>
  typeof cell === 'string' && /^\s*[=+\-@]|^[\t\r]/.test(cell) ? `'${cell}` : cell;

/** For rows that hold what users wrote. */
export function safeCsv(rows: readonly object[]): string {
  const safe = rows.map((row) =>
    Object.fromEntries(Object.entries(row).map(([name, cell]) => [name, asText(cell)])),
  );
  return `${csvFormat(safe)}\n`;
}
