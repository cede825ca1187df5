import type { Notation } from '../notation/notation.ts';
import { plural, whole } from '../notation/numbers.ts';
import type { BacktrackEvent, SearchEvent } from '../puzzle/events.ts';
import { strategyById } from '../solvers/index.ts';
import { functionsOf } from '../solvers/listings/functions.ts';
import { listingOf } from '../text/listings.ts';
import { escapeMarkup } from '../text/markup.ts';
import { describeSearch, sharedLine } from '../text/sentences.ts';
import type { Trace } from '../trace/trace.ts';
import { piecesOf } from './board/board-marks.ts';
import { boardFigure } from './figures/board-figure.ts';
import { toSvg } from './figures/svg.ts';
import { treeFigure } from './figures/tree-figure.ts';
import { frameOnPaper } from './figures/tree-frame.ts';

/** What fits on one page of the trace table, which is also the whole search for n = 4. */
const MAX_STEPS = 96;
/** Keeps the tree's boards large enough to draw in. */
const MAX_PLACEMENTS = 16;
const WORKED_ROWS = 4;
/** The helpers without which the order of the steps cannot be worked out, and the height of a line of one. */
const ORDERING_HELPERS = ['propagate', 'score'];
const LINE_PX = 16;

const STYLE = `
@page { margin: 14mm }
body { font: 10.5pt/1.4 Inter, Helvetica, Arial, sans-serif; color: #111; background: #fff; margin: 0 }
@media screen { body { padding: 20px } section + section { margin-top: 24px; border-top: 1px dashed #888; padding-top: 24px } }
section + section { break-before: page }
h1 { font-size: 16pt; margin: 0 } h2 { font-size: 12pt; margin: 10px 0 4px } p { margin: 4px 0 }
header { display: flex; justify-content: space-between; align-items: baseline; gap: 16px }
svg { display: block; width: 100%; height: auto }
.setup { display: flex; gap: 16px; align-items: center } .setup svg { width: 48mm; flex: none }
pre { font-size: 8.5pt; line-height: 1.3; margin: 0; white-space: pre-wrap }
.tables { display: flex; gap: 4mm; padding: 0 1px; align-items: start }
table { flex: 1; width: 100%; table-layout: fixed; border-collapse: collapse; font-size: 6.5pt; line-height: 1.05 }
th, td { border: 0.5pt solid #777; padding: 0 2pt; height: 6.1mm; text-align: left }
th:first-child { width: 5.5mm } th:nth-child(2) { width: 11.5mm } th:nth-child(3) { width: 10mm }
`;

function jumpOutcome({ skipped, jump }: BacktrackEvent, notation: Notation): string {
  if (!skipped) return '';
  return typeof jump?.to === 'number' ? `jumps back to ${notation.row(jump.to)}` : 'jumps out';
}

/** The event, its square, and its outcome. */
function traceRow(event: SearchEvent, notation: Notation): string[] {
  const brief = (square: readonly [number, number]) =>
    notation.square(square).replace(/row |column /g, '');
  const square = 'row' in event ? brief([event.row, event.col]) : '';
  switch (event.type) {
    case 'check':
      if (event.safe) return ['check', square, 'safe'];
      if (!('by' in event)) return ['check', square, 'blocked'];
      return [
        'check',
        square,
        `attacked by ${brief(event.by)} (${sharedLine([event.by, [event.row, event.col]], notation)})`,
      ];
    case 'prune':
      return [
        'prune',
        '',
        `${event.removed.length} struck out${event.emptied === null ? '' : `; ${notation.row(event.emptied)} emptied`}`,
      ];
    case 'revise':
      return [
        'revise',
        event.removed.map(brief).join('; '),
        `no support in ${notation.row(event.arc[1])}${event.emptied === null ? '' : '; emptied'}`,
      ];
    case 'settle':
      return ['settle', '', 'the queue runs out'];
    case 'test':
      return ['test', '', event.safe ? 'passes' : `${event.pair.map(brief).join(' attacks ')}`];
    case 'solution':
      return ['solution', '', `number ${event.number}`];
    case 'backtrack':
      return ['backtrack', square, jumpOutcome(event, notation)];
    default:
      return [event.type, square, ''];
  }
}

function traceTables(rows: string[][], filled: number): string {
  const perTable = Math.max(16, Math.ceil(rows.length / 3));
  const cells = rows.map((row, index) => [
    String(index + 1),
    ...row.map((text) => (index < filled ? text : '')),
  ]);
  const tables = [];
  for (let from = 0; from < rows.length; from += perTable) {
    const body = cells
      .slice(from, from + perTable)
      .map((row) => `<tr>${row.map((text) => `<td>${escapeMarkup(text)}</td>`).join('')}</tr>`);
    tables.push(
      `<table><tr><th>Step</th><th>Event</th><th>Square</th><th>Outcome</th></tr>${body.join('')}</table>`,
    );
  }
  return `<div class="tables">${tables.join('')}</div>`;
}

/** A printable page of HTML: a blank tree and a trace table, and then their answers. */
export function worksheetOf(trace: Trace, notation: Notation): string {
  const { search } = trace;
  let last = Math.min(trace.lastKnownStep, MAX_STEPS);
  while (trace.at(last).counters.placements > MAX_PLACEMENTS) last--;
  const rows = Array.from({ length: last }, (_, index) =>
    traceRow(trace.at(index + 1).event!, notation),
  );
  const listing = listingOf(search, { language: 'pseudocode', attackTest: 'rays' }, notation);
  const [main, ...helpers] = functionsOf(listing);
  const needed = helpers.flatMap(({ name, lines }) =>
    ORDERING_HELPERS.includes(name) ? lines : [],
  );
  const code = [...main.lines, ...needed].map(({ code }) => code);
  const tree = (blank: boolean) =>
    toSvg(
      treeFigure(trace, notation, {
        step: last,
        frame: frameOnPaper(
          trace,
          { from: 0, to: last },
          { height: Math.min(680 - LINE_PX * needed.length, 120 * (search.n + 1)) },
        ),
        everyNode: true,
        lastShownStep: last,
        blank,
      }),
    );
  const { checks, placements, backtracks, solutions } = trace.at(last).counters;
  const scope =
    last === trace.total
      ? `the whole search (${plural(last, 'step')})`
      : `the first ${plural(last, 'step')} of the search`;
  const heading = (title: string, aside = '') =>
    `<header><h1>${title}</h1><span>${aside}</span></header><p>${escapeMarkup(`${describeSearch(search)}. ${strategyById(search.strategy).summary}`)}</p>`;
  const squares =
    notation.conventions.numbering === 'chess' ? '' : ' Write a square as “row, column”.';

  return `<!doctype html>
<html lang="en"><head><meta charset="utf-8"><link rel="icon" href="data:,"><title>N-Queens worksheet</title><style>${STYLE}</style></head><body><main aria-label="Worksheet">
<section>${heading('N-Queens worksheet', 'Name: ______________________')}
<div class="setup">${toSvg(boardFigure(piecesOf(trace.at(0)), notation, 'The starting board'))}<pre>${escapeMarkup(code.join('\n'))}</pre></div>
<h2>1. The search tree</h2>
<p>This is ${scope}, with one node for each queen placed. Fill in each node. Underline the dead ends and circle any solution.</p>
${tree(true)}</section>
<section><h2>2. The trace</h2>
<p>Write down each step. The first few are done for you.${squares}</p>
${traceTables(rows, WORKED_ROWS)}
<h2>3. The totals</h2><p>Checks: ________ Placements: ________ Backtracks: ________ Solutions: ________</p></section>
<section>${heading('Answer key')}<h2>1. The search tree</h2>${tree(false)}</section>
<section><h2>Answer key: 2. The trace</h2>${traceTables(rows, rows.length)}
<h2>3. The totals</h2><p>Checks: ${whole(checks)}. Placements: ${placements}. Backtracks: ${backtracks}. Solutions: ${solutions}.</p></section>
</main></body></html>
`;
}
