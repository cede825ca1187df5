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
import { formatApproximate } from '../../problems/queens/sentences/estimates.ts';
import { statsOf } from '../../problems/stats.ts';
import { labelSearches } from './link.ts';
import { listVisitedChildren, type Omission, type Work } from './overlay/difference.ts';
import { measureStats, isStandard } from './stats.ts';

/** Returns undefined until the search is counted, and for a search that has no size. */
export const measureTrace = ({ search, totals }: Trace, measure: Measure): number | undefined =>
  totals && measureStats(statsOf(search, totals), measure);

/** A search that tests whole boards fills its first one well within this many steps. */
const FIRST_TEST_WITHIN = 1000;

/** Finds the searches whose checks are tests of whole boards, if others in the list check single squares. */
function findBoardTesters(traces: readonly Trace[]): Trace[] {
  const testers = traces.filter(
    (trace) => trace.nearest('test', 0, 1, FIRST_TEST_WITHIN) !== undefined,
  );
  return testers.length < traces.length ? testers : [];
}

/** Gives each search's size, or undefined where it has none in the same unit as the others. */
export function measureComparably(
  traces: readonly Trace[],
  measure: Measure,
): (number | undefined)[] {
  const unlike = measure === 'checks' ? findBoardTesters(traces) : [];
  return traces.map((trace) => (unlike.includes(trace) ? undefined : measureTrace(trace, measure)));
}

/** Returns text such as "× 3.4" or "× 67 million". */
export const formatFactor = (factor: number): string => `× ${formatApproximate(factor)}`;

function describeRatio(amount: number, base: number): string {
  const percent = Math.round(100 * Math.abs(amount / base - 1));
  if (amount === base) return 'as many';
  if (amount >= 2 * base) return `${formatApproximate(amount / base)} times as many`;
  if (amount < base && percent >= 99) return `${formatApproximate(base / amount)} times fewer`;
  return `${percent || 'under 1'}% ${amount < base ? 'fewer' : 'more'}`;
}

/** Says how much of a search for the first solution is spent on first queens that lead nowhere. */
function describeFalseStarts(trace: Trace, measure: Measure): string {
  const tried = listVisitedChildren(trace, trace.root);
  const failed = tried.length - 1;
  if (failed < 1) return 'the first queen’s first square works';
  const fraction = trace.at(tried[failed].start - 1).counters[measure] / trace.totals![measure];
  const squares = failed > 1 ? `first ${failed} squares fail` : 'first square fails';
  return `the first queen’s ${squares}, and finding that out takes ${Math.round(100 * fraction)}% of them`;
}

function describeSizes(traces: readonly Trace[], measure: Measure): string {
  const labels = labelSearches(traces.map(({ search }) => search));
  const amounts = measureComparably(traces, measure);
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
  const allHaveSame = (key: keyof Search) =>
    others.every((row) => `${row[key]}` === `${first[key]}`);
  const formatAmount = ({ amount }: typeof first) => plural(amount, measure.slice(0, -1));
  const [smallest, largest] = [least, greatest].map((end) => end(rows, ({ amount }) => amount)!);

  if (allHaveSame('n') && rows.length <= 3) {
    const rest = others.map(
      (row, index) =>
        `${row.label} ${index ? '' : 'needs '}${describeRatio(row.amount, first.amount)}`,
    );
    return `${first.label} needs ${formatAmount(first)}. ${rest.join(', and ')}.`;
  }
  const differOnlyInN =
    allHaveSame('strategy') &&
    allHaveSame('goal') &&
    !allHaveSame('n') &&
    rows.every(({ trace }) => isStandard(trace.search));
  if (differOnlyInN && first.goal === 'all' && largest.n > smallest.n) {
    const factor = largest.amount / smallest.amount;
    const perSize = formatApproximate(factor ** (1 / (largest.n - smallest.n)));
    return `From ${smallest.label} to ${largest.label}, the ${measure} multiply by ${formatApproximate(factor)}: on average by ${perSize} each time n grows by 1.`;
  }
  if (
    differOnlyInN &&
    isQueens(first) &&
    largest.n < smallest.n &&
    largest.trace.totals!.solutions &&
    listVisitedChildren(largest.trace, largest.trace.root).length > 1
  )
    return `${largest.label} needs ${formatAmount(largest)}: ${describeFalseStarts(largest.trace, measure)}. ${smallest.label} needs ${formatInteger(smallest.amount)}: ${describeFalseStarts(smallest.trace, measure)}.`;
  return `${smallest.label} needs the fewest ${measure}, ${formatInteger(smallest.amount)}. ${largest.label} needs ${describeRatio(largest.amount, smallest.amount)}.`;
}

/** Returns a warning if comparing these sizes would mislead. */
function findCaveat(traces: readonly Trace[], measure: Measure): string | undefined {
  const local = traces.filter(({ search }) => isLocalSearch(search));
  const gaveUp = local.find(({ totals }) => !totals!.solutions);
  if (gaveUp)
    return `${strategyName(gaveUp.search)} gave up at n = ${gaveUp.search.n}, with no solution.`;
  const testers = findBoardTesters(traces);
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
    return `But ${strategyName(smallest.search)} makes ${describeRatio(smallest.totals!.checks, cheapest.totals!.checks)} checks ${smallest.totals!.checks >= 2 * cheapest.totals!.checks ? 'as' : 'than'} ${strategyName(cheapest.search)}.`;
  const scorer = traces.find((trace) => trace.total && 'scores' in trace.at(1).event!);
  if (measure === 'checks' && scorer)
    return `The scoring of ${strategyName(scorer.search)} is extra work, and is not counted.`;
  if (measure === 'checks' && traces.every(({ totals }) => !totals!.checks))
    return 'These searches make no checks. Compare their nodes.';
  if (measure === 'nodes')
    return local.length ? 'A local search has no nodes: compare its checks.' : undefined;
  if (traces.some(({ search, totals }) => search.strategy === STUDENT && !totals!.checks))
    return 'Your program’s checks could not be seen, so only its nodes compare fairly.';
  // A search that prunes does so for the first time at step 2.
  const prunes = new Set(
    traces.map((trace) => trace.at(Math.min(2, trace.total!)).event?.type === 'prune'),
  );
  return measure === 'steps' && prunes.size > 1
    ? 'Steps hide some work, since one pruning step makes many checks.'
    : undefined;
}

/** Summarises how some finished searches compare. */
export const describeComparison = (traces: readonly Trace[], measure: Measure): string =>
  `${describeSizes(traces, measure)} ${findCaveat(traces, measure) ?? ''}`.trim();

/** Says why the search with this name skips a branch. */
export function describeOmission(
  { cause, event }: Omission,
  name: string,
  presenter: Presenter,
): string {
  if (cause === 'stopped') return `${name} has stopped at its first solution by then.`;
  if (!(presenter instanceof QueensPresenter))
    return `${name} ${cause === 'untried' ? 'never tries' : 'rules out'} that choice.`;
  const { notation } = presenter;
  const pruning = event && isPruning(event) ? event : undefined;
  const how = pruning?.type === 'revise' ? 'a revision' : 'pruning for the last queen';
  const reasons = {
    attacked: () => 'sees that a queen attacks that square',
    emptied: () =>
      `has backtracked by then, since ${how} left ${notation.row(pruning!.emptied!)} with no option`,
    pruned: () =>
      `has pruned that square${pruning?.type === 'revise' ? `, which had no support in ${notation.row(pruning.arc[1])}` : ''}`,
    jumped: () =>
      `jumps back over that ${notation.rowWord}, which is not to blame for the dead end`,

    untried: () => 'never tries that square',
  };
  return `${name} ${reasons[cause]()}.`;
}

export const describeWork = ({ nodes, checks, steps }: Work): string =>
  `${plural(nodes, 'node')}, ${plural(checks, 'check')} and ${plural(steps, 'step')}`;
