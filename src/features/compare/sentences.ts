import { greatest, least } from 'd3-array';
import type { Measure } from '../../core/counters.ts';
import type { Presenter } from '../../core/presenter.ts';
import { isLocalSearch, STUDENT, type Search } from '../../core/search.ts';
import { formatInteger, plural } from '../../core/text/format.ts';
import type { Trace } from '../../core/trace/trace.ts';
import { strategyName } from '../../problems/index.ts';
import { QueensPresenter } from '../../problems/queens/presenter.ts';
import { isPruning } from '../../problems/queens/rules/events.ts';
import { isQueens } from '../../problems/queens/rules/search.ts';
import { roughly } from '../../problems/queens/sentences/estimates.ts';
import { statsOf } from '../../problems/stats.ts';
import { labelSearches } from './link.ts';
import { childrenOf, type Omission, type Work } from './overlay/difference.ts';
import { amountIn, isStandard } from './stats.ts';

/** Returns undefined until the search is counted, and for a search that has no size. */
export const amountOf = ({ search, totals }: Trace, measure: Measure): number | undefined =>
  totals && amountIn(statsOf(search, totals), measure);

/** A search that tests whole boards fills its first one well within this many steps. */
const FIRST_TEST_WITHIN = 1000;

/** Finds the searches whose checks are tests of whole boards, if others in the list check single squares. */
function boardTestersIn(traces: readonly Trace[]): Trace[] {
  const testers = traces.filter(
    (trace) => trace.nearest('test', 0, 1, FIRST_TEST_WITHIN) !== undefined,
  );
  return testers.length < traces.length ? testers : [];
}

/** Gives each search's size, or undefined where it has none in the same unit as the others. */
export function comparableAmounts(
  traces: readonly Trace[],
  measure: Measure,
): (number | undefined)[] {
  const unlike = measure === 'checks' ? boardTestersIn(traces) : [];
  return traces.map((trace) => (unlike.includes(trace) ? undefined : amountOf(trace, measure)));
}

/** Such as "× 3.4" or "× 67 million". */
export const times = (factor: number): string => `× ${roughly(factor)}`;

function against(amount: number, base: number): string {
  const percent = Math.round(100 * Math.abs(amount / base - 1));
  if (amount === base) return 'as many';
  if (amount >= 2 * base) return `${roughly(amount / base)} times as many`;
  if (amount < base && percent >= 99) return `${roughly(base / amount)} times fewer`;
  return `${percent || 'under 1'}% ${amount < base ? 'fewer' : 'more'}`;
}

/** How much of a search for the first solution goes on first queens that fail. */
function falseStarts(trace: Trace, measure: Measure): string {
  const tried = childrenOf(trace, trace.root);
  const failed = tried.length - 1;
  if (failed < 1) return 'the first queen’s first square works';
  const share = trace.at(tried[failed].start - 1).counters[measure] / trace.totals![measure];
  const squares = failed > 1 ? `first ${failed} squares fail` : 'first square fails';
  return `the first queen’s ${squares}, and finding that out takes ${Math.round(100 * share)}% of them`;
}

function describeSizes(traces: readonly Trace[], measure: Measure): string {
  const labels = labelSearches(traces.map(({ search }) => search));
  const amounts = comparableAmounts(traces, measure);
  const rows = traces
    .map((trace, index) => ({
      ...trace.search,
      trace,
      label: labels[index],
      amount: amounts[index] ?? 0,
    }))
    .filter(({ amount }) => amount);
  if (rows.length < 2) return '';
  const [first, ...others] = rows;
  const share = (key: keyof Search) => others.every((row) => `${row[key]}` === `${first[key]}`);
  const sizeOf = ({ amount }: typeof first) => plural(amount, measure.slice(0, -1));
  const [lightest, heaviest] = [least, greatest].map((end) => end(rows, ({ amount }) => amount)!);

  if (share('n') && rows.length <= 3) {
    const rest = others.map(
      (row, index) => `${row.label} ${index ? '' : 'needs '}${against(row.amount, first.amount)}`,
    );
    return `${first.label} needs ${sizeOf(first)}. ${rest.join(', and ')}.`;
  }
  const areSizes =
    share('strategy') &&
    share('goal') &&
    !share('n') &&
    rows.every(({ trace }) => isStandard(trace.search));
  if (areSizes && first.goal === 'all' && heaviest.n > lightest.n) {
    const factor = heaviest.amount / lightest.amount;
    const perRow = roughly(factor ** (1 / (heaviest.n - lightest.n)));
    return `From ${lightest.label} to ${heaviest.label}, the ${measure} multiply by ${roughly(factor)}: on average by ${perRow} for each ${isQueens(first) ? 'row' : 'step of n'} that is added.`;
  }
  if (
    areSizes &&
    isQueens(first) &&
    heaviest.n < lightest.n &&
    heaviest.trace.totals!.solutions &&
    childrenOf(heaviest.trace, heaviest.trace.root).length > 1
  )
    return `${heaviest.label} needs ${sizeOf(heaviest)}: ${falseStarts(heaviest.trace, measure)}. ${lightest.label} needs ${formatInteger(lightest.amount)}: ${falseStarts(lightest.trace, measure)}.`;
  return `${lightest.label} needs the fewest ${measure}, ${formatInteger(lightest.amount)}. ${heaviest.label} needs ${against(heaviest.amount, lightest.amount)}.`;
}

/** What would make the sizes mislead. */
function caveatOn(traces: readonly Trace[], measure: Measure): string | undefined {
  const local = traces.filter(({ search }) => isLocalSearch(search));
  const gaveUp = local.find(({ totals }) => !totals!.solutions);
  if (gaveUp)
    return `${strategyName(gaveUp.search)} gave up at n = ${gaveUp.search.n}, with no solution.`;
  const testers = boardTestersIn(traces);
  if (measure === 'checks' && testers.length)
    return `${strategyName(testers[0].search)} checks whole boards, not single squares, so its checks cannot be compared. Compare its nodes.`;
  const alike = traces.filter((trace) => !testers.includes(trace));
  const [smallest, cheapest] = [measure, 'checks' as const].map((by) =>
    least(alike, (trace) => trace.totals![by])!,
  );
  const isOnePuzzle = traces.every(
    ({ search }) => search.n === smallest.search.n && search.strategy !== STUDENT,
  );
  if (
    measure === 'nodes' &&
    isOnePuzzle &&
    !local.length &&
    smallest.totals!.checks > cheapest.totals!.checks
  )
    return `But ${strategyName(smallest.search)} makes ${against(smallest.totals!.checks, cheapest.totals!.checks)} checks ${smallest.totals!.checks >= 2 * cheapest.totals!.checks ? 'as' : 'than'} ${strategyName(cheapest.search)}.`;
  const scorer = traces.find((trace) => trace.total && 'scores' in trace.at(1).event!);
  if (measure === 'checks' && scorer)
    return `The scoring of ${strategyName(scorer.search)} is further work, and is not counted.`;
  if (measure === 'checks' && traces.every(({ totals }) => !totals!.checks))
    return 'These searches make no checks. Compare their nodes.';
  if (measure === 'nodes')
    return local.length ? 'A local search has no nodes: compare its checks.' : undefined;
  if (traces.some(({ search, totals }) => search.strategy === STUDENT && !totals!.checks))
    return 'Your program’s checks could not be seen, so only its nodes compare fairly.';
  const prunes = new Set(
    traces.map((trace) => trace.at(Math.min(2, trace.total!)).event?.type === 'prune'),
  );
  return measure === 'steps' && prunes.size > 1
    ? 'Steps flatter a search whose one prune is many checks.'
    : undefined;
}

/** What some searches, which have all ended, come to when they are set side by side. */
export const describeComparison = (traces: readonly Trace[], measure: Measure): string =>
  `${describeSizes(traces, measure)} ${caveatOn(traces, measure) ?? ''}`.trim();

/** Why the search with this name leaves a branch out. */
export function describeOmission(
  { cause, event }: Omission,
  name: string,
  presenter: Presenter,
): string {
  if (cause === 'stopped') return `${name} has stopped at its first solution by then.`;
  if (!(presenter instanceof QueensPresenter))
    return `${name} ${cause === 'untried' ? 'never tries' : 'rules out'} that choice.`;
  const { notation } = presenter;
  const strike = event && isPruning(event) ? event : undefined;
  const how = strike?.type === 'revise' ? 'a revision' : 'the last queen’s prune';
  const reasons = {
    attacked: () => 'sees that a queen attacks that square',
    emptied: () =>
      `has turned back by then, since ${how} left ${notation.row(strike!.emptied!)} with no option`,
    struck: () =>
      `has struck that square${strike?.type === 'revise' ? `, which had no support in ${notation.row(strike.arc[1])}` : ''}`,
    jumped: () =>
      `jumps back over that ${notation.rowWord}, which is not to blame for the dead end`,

    untried: () => 'never tries that square',
  };
  return `${name} ${reasons[cause]()}.`;
}

export const describeWork = ({ nodes, checks, steps }: Work): string =>
  `${plural(nodes, 'node')}, ${plural(checks, 'check')} and ${plural(steps, 'step')}`;
