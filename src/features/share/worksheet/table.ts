import { range } from 'd3-array';
import type { Notation } from '../../../problems/queens/notation.ts';
import { formatInteger } from '../../../core/text/format.ts';
import type { BacktrackEvent, SolverEvent, Step } from '../../../problems/queens/rules/events.ts';
import type { Square } from '../../../problems/queens/rules/puzzle.ts';
import { escapeMarkup } from '../../../core/text/markup.ts';

/** Two tables of this many rows fill a page. */
const MAX_ROWS = 24;

/** Returns text such as "2, 3" or "b4". */
export const formatShortSquare = (square: Square, notation: Notation): string =>
  notation.square(square).replace(/row |column /g, '');

function describeJump({ skipped, jump }: BacktrackEvent, notation: Notation): string {
  if (!skipped) return '';
  return typeof jump?.to === 'number' ? `jumps back to ${notation.row(jump.to)}` : 'jumps out';
}

/** Returns the cells of a row: the event, its square and its outcome. */
export function formatTraceRow(event: SolverEvent, notation: Notation): string[] {
  const formatSquare = (square: Square) => formatShortSquare(square, notation);
  const square = 'row' in event ? formatSquare([event.row, event.col]) : '';
  switch (event.type) {
    case 'check':
      if (event.safe) return ['check', square, 'safe'];
      if (!('by' in event)) return ['check', square, 'blocked'];
      return ['check', square, `attacked by ${formatSquare(event.by)}`];
    case 'prune':
      return [
        'prune',
        '',
        `${event.removed.length} removed${event.emptied === null ? '' : `; ${notation.row(event.emptied)} emptied`}`,
      ];
    case 'revise':
      return [
        'revise',
        event.removed.map(formatSquare).join('; '),
        `no support in ${notation.row(event.arc[1])}${event.emptied === null ? '' : '; emptied'}`,
      ];
    case 'settle':
      return ['settle', '', 'the queue is empty'];
    case 'test':
      return ['test', '', event.safe ? 'passes' : event.pair.map(formatSquare).join(' attacks ')];
    case 'solution':
      return ['solution', '', ''];
    case 'backtrack':
      return ['backtrack', square, describeJump(event, notation)];
    default:
      return [event.type, square, ''];
  }
}

/**
 * Returns the HTML pages of a table with a row for each step from `first` to `last`. Only the steps
 * in `written` are filled in.
 */
export function renderTablePages(
  first: number,
  last: number,
  written: readonly Step[],
  notation: Notation,
): string[] {
  const rows = range(first, last + 1).map((step, index) => {
    const cells = [
      formatInteger(step),
      ...(written[index] ? formatTraceRow(written[index], notation) : ['', '', '']),
    ];
    return `<tr>${cells.map((text) => `<td>${escapeMarkup(text)}</td>`).join('')}</tr>`;
  });
  const pages = Math.ceil(rows.length / (2 * MAX_ROWS));
  const perTable = Math.ceil(rows.length / (2 * pages));
  const renderTable = (index: number) =>
    `<table><tr><th>Step</th><th>Event</th><th>Square</th><th>Outcome</th></tr>${rows.slice(index * perTable, (index + 1) * perTable).join('')}</table>`;
  return range(pages).map(
    (page) => `<div class="tables">${renderTable(2 * page)}${renderTable(2 * page + 1)}</div>`,
  );
}
