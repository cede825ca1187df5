import { range } from 'd3-array';
import { PRINT } from '../../../core/drawing/palette.ts';
import { toSvg } from '../../../core/figures/svg.ts';
import { findFunctions } from '../../../core/listings/functions.ts';
import { formatInteger } from '../../../core/text/format.ts';
import { escapeMarkup } from '../../../core/text/markup.ts';
import type { Span } from '../../../core/tree/viewport.ts';
import { boardLegend } from '../../../problems/queens/drawing/board-legend.ts';
import type { BoardOverlay } from '../../../problems/queens/drawing/board-overlay.ts';
import { createStepOverlay } from '../../../problems/queens/drawing/step-overlay.ts';
import { writeListing } from '../../../problems/queens/listings/write-listing.ts';
import type { Notation } from '../../../problems/queens/notation.ts';
import { QueensPresenter } from '../../../problems/queens/presenter.ts';
import type { Step } from '../../../problems/queens/rules/events.ts';
import { describeStep } from '../../../problems/queens/sentences/steps.ts';
import { fillsFromTop, type QueensTrace } from '../../../problems/queens/state-space.ts';
import { strategyById } from '../../../problems/queens/strategies/index.ts';
import { createRuledTree } from './ruled-tree.ts';
import { describeConflictSets, describeRules, type Rules } from './rules.ts';
import { renderTablePages } from './table.ts';

/** This many steps fit on two pages of the table, enough for the whole search for n = 4. */
export const MAX_SHEET_STEPS = 96;
/** A worksheet fills in up to this many steps as an example, but no more than a quarter of them. */
const WORKED_STEPS = 3;
/** A student needs these helper functions to work out the order of the steps. */
const ORDERING_HELPERS = ['propagate', 'score'];
const TOTALS = ['placements', 'backtracks', 'solutions'] as const;

/**
 * The first page is limited to the height of Letter paper, so its tree shrinks if the rules are
 * long.
 */
const STYLE = `
@page { margin: 14mm }
body { font: 10.5pt/1.35 Inter, Helvetica, Arial, sans-serif; color: #111; background: #fff; margin: 0 }
@media screen { body { max-width: 182mm; margin: auto; padding: 20px } section + section { margin-top: 24px; border-top: 1px dashed #888; padding-top: 24px } }
@media screen and (max-width: 190mm) { body { zoom: 0.75 } }
section + section { break-before: page }
section:has(.setup) { display: flex; flex-direction: column; max-height: 248mm } section > svg { min-height: 0 }
h1 { font-size: 14pt; margin: 0 } h2 { font-size: 12pt; margin: 8px 0 2px } p { margin: 4px 0 }
header { display: flex; justify-content: space-between; align-items: baseline; gap: 16px }
svg { display: block; width: 100%; height: auto }
.setup { display: flex; gap: 3mm; align-items: center } .setup svg { width: 80mm; flex: none }
pre { font-size: 9pt; line-height: 1.25; margin: 0; white-space: pre-wrap; padding-left: var(--hang); text-indent: calc(-1 * var(--hang)) }
.key { font-size: 9pt; line-height: 1.25 } .key span { white-space: nowrap; margin-right: 2mm } .key svg { display: inline; width: 14px; vertical-align: middle }
.tables { display: flex; gap: 4mm; padding: 0 1mm; align-items: start }
table { flex: 1; border-collapse: collapse; font-size: 10pt; line-height: 1.05 }
th, td { border: 0.5pt solid #777; padding: 0 3pt; text-align: left } td { height: 8mm; box-sizing: border-box }
th:first-child { width: 8mm } th:nth-child(2) { width: 18mm } th:nth-child(3) { width: 15mm }
`;

/** One student's search and steps. */
interface Sheet {
  trace: QueensTrace;
  steps: Step[];
  /** Text for the title, such as ", variant 3". It is empty if there is only one variant. */
  variant: string;
}

function renderCode({ search }: QueensTrace, notation: Notation): string {
  const listing = writeListing(search, { language: 'pseudocode', attackTest: 'rays' }, notation);
  const [main, ...helpers] = findFunctions(listing);
  // Backjumping's isSafe decides which row is blamed, and so where each jump lands.
  const needed = helpers.filter(
    ({ name, lines }) => ORDERING_HELPERS.includes(name) || lines[0].code.includes('blamed'),
  );
  const renderLine = (code: string) =>
    `<pre style="--hang: ${code.search(/\S|$/) + 3}ch">${escapeMarkup(code)}</pre>`;
  return [main, ...needed]
    .flatMap(({ lines }) => lines.map(({ code }) => renderLine(code)))
    .join('');
}

function renderLegend(overlay: BoardOverlay): string {
  const entries = boardLegend(overlay).map(({ label, colour, filled, faint, path }) => {
    const style = { [filled ? 'fill' : 'stroke']: PRINT[colour], opacity: faint ? 0.3 : 1 };
    const icon = toSvg({
      title: label,
      width: 14,
      height: 14,
      draw: (pen) => pen.shape(style, (line) => path(line, 7, 7)),
    });
    return `<span>${icon} ${label}</span>`;
  });
  return `<p class="key">${entries.join(' ')}</p>`;
}

const paragraph = (text: string) => `<p>${escapeMarkup(text)}</p>`;

/**
 * Returns the HTML pages of a worksheet, or of its answer key (`isKey`), for the steps after `from`
 * up to `to`.
 */
function renderPages(
  { trace, steps, variant }: Sheet,
  { from, to }: Span,
  { kinds, order }: Rules,
  notation: Notation,
  isKey: boolean,
): string[] {
  const { search } = trace;
  const presenter = new QueensPresenter(search, notation.conventions);
  const title = `${isKey ? 'Answer key' : 'N-Queens worksheet'}${variant}`;
  const header = `<header><h1>${title}</h1>${isKey ? '' : `<span>Name: ${'_'.repeat(26)}</span>`}</header>`;
  const [before, after] = [from, steps.at(-1)!.step].map((step) => trace.at(step));
  const stepRange = `steps ${formatInteger(from + 1)} to ${formatInteger(to)}`;
  const start = before.event
    ? `The board shows step ${formatInteger(from)}: ${describeStep(before.event, notation)}`
    : strategyById(search.strategy).summary;
  const squareFormatHint =
    notation.conventions.numbering === 'chess' ? '' : ' Write a square as “row, column”.';
  const circleLabel = fillsFromTop(trace) ? notation.colWord : 'square';
  const facts = [
    `${presenter.describeSearch()}.`,
    start,
    ...describeConflictSets(before, notation),
    ...order,
    ...(search.blocked.length ? ['Attacks pass through blocked squares.'] : []),
  ];
  // The checks inside a prune are too many to count by hand.
  const hasCheckSteps = kinds.some(([type]) => type === 'check');
  const totals = (hasCheckSteps ? (['checks', ...TOTALS] as const) : TOTALS).map(
    (name) =>
      `${name}: ${isKey ? `<b>${after.counters[name] - before.counters[name]}</b>` : '_'.repeat(6)}`,
  );
  const renderInstruction = (text: string) => (isKey ? '' : paragraph(text));
  const written = isKey
    ? steps
    : steps.slice(0, Math.min(WORKED_STEPS, Math.floor(steps.length / 4)));
  const tables = renderTablePages(from + 1, isKey ? after.step : to, written, notation);
  return [
    `${paragraph(facts.join(' '))}
<div class="setup">${toSvg(presenter.stateFigure(before))}<div>${renderCode(trace, notation)}</div></div>${from ? renderLegend(createStepOverlay(before)) : ''}
<h2>1. The search tree</h2>
${renderInstruction(`Do this along with the trace. For each queen placed in ${stepRange}, draw a circle on its line, write its ${circleLabel} in the circle, and join that to its parent. Work from the left. Circle a solution twice. Underline any other queen that is removed with no queen placed after it.`)}
${toSvg(createRuledTree(trace, steps, notation, isKey))}`,
    ...tables.map((table, page) => {
      const opening = `<h2>2. The trace</h2>${renderInstruction(`Write down ${stepRange}, and stop if the search ends sooner.${squareFormatHint}`)}${isKey ? '' : `<p class="key">${kinds.map(([type, meaning]) => `<b>${type}</b>: ${meaning}.`).join(' ')}</p>`}`;
      const closing = `<h2>3. The totals of these steps</h2><p>${totals.join(' &emsp; ')}</p>`;
      return (page ? '' : opening) + table + (page === tables.length - 1 ? closing : '');
    }),
  ].map((page) => `<section>${header}${page}</section>`);
}

/** Returns printable HTML with a worksheet, or an answer key, for each search. */
export function renderSheets(
  traces: readonly QueensTrace[],
  span: Span,
  notation: Notation,
  isKey: boolean,
): string {
  const title = isKey ? 'Answer key' : 'Worksheet';
  const rules = describeRules(traces[0].search.strategy, notation);
  const pages = traces.flatMap((trace, index) => {
    const steps = range(span.from, Math.min(span.to, trace.lastKnownStep)).map(
      (step) => trace.at(step + 1).event!,
    );
    const variant = traces.length > 1 ? `, variant ${index + 1}` : '';
    return renderPages({ trace, steps, variant }, span, rules, notation, isKey);
  });
  return `<!doctype html>
<html lang="en"><head><meta charset="utf-8"><link rel="icon" href="data:,"><title>N-Queens: ${title}</title><style>${STYLE}</style></head><body><main aria-label="${title}">
${pages.join('\n')}
</main></body></html>
`;
}
