import { greatest, least } from 'd3-array';
import type { Notation } from '../notation/notation.ts';
import { capitalise, plural, whole } from '../notation/numbers.ts';
import { isStrike } from '../puzzle/events.ts';
import { isPlain } from '../puzzle/puzzle.ts';
import type { Search } from '../puzzle/search.ts';
import { isLocalSearch, strategyName } from '../solvers/index.ts';
import { childrenOf, type Cut, type Work } from '../trace/difference.ts';
import type { Trace } from '../trace/trace.ts';
import { roughly } from './estimates.ts';

type Measure = keyof Work;

/** Names each search by whatever sets it apart from the others. */
export function labelsOf(searches: readonly Search[]): string[] {
  const varies = (key: keyof Search) => searches.some((search) => search[key] !== searches[0][key]);
  return searches.map((search) =>
    [
      (varies('n') || !varies('strategy')) && `n = ${search.n}`,
      varies('strategy') && strategyName(search.strategy),
      !isPlain(search) && 'set by hand',
      varies('goal') && search.goal,
    ]
      .filter(Boolean)
      .join(', '),
  );
}

/** Such as "× 3.4" or "× 67 million". */
export const times = (factor: number): string => `× ${roughly(factor)}`;

function against(amount: number, base: number): string {
  const percent = Math.round(100 * Math.abs(amount / base - 1));
  if (amount === base) return 'as many';
  if (amount >= 2 * base) return `${roughly(amount / base)} times as many`;
  if (percent >= 99) return `${roughly(base / amount)} times fewer`;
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

/** What some searches, which have all ended, come to when they are set side by side. */
export function describeComparison(traces: readonly Trace[], measure: Measure): string {
  const labels = labelsOf(traces.map(({ search }) => search));
  const rows = traces
    .map((trace, index) => ({
      ...trace.search,
      trace,
      label: labels[index],
      amount: trace.totals![measure],
    }))
    .filter((row) => row.amount && !(measure === 'nodes' && isLocalSearch(row)));
  if (rows.length < 2) return '';
  const [first, ...others] = rows;
  const share = (key: keyof Search) => others.every((row) => `${row[key]}` === `${first[key]}`);
  const amountOf = ({ amount }: typeof first) => plural(amount, measure.slice(0, -1));
  const [lightest, heaviest] = [least, greatest].map((end) => end(rows, ({ amount }) => amount)!);

  if (share('n') && rows.length <= 3) {
    const rest = others.map(
      (row, index) => `${row.label} ${index ? '' : 'needs '}${against(row.amount, first.amount)}`,
    );
    return `${capitalise(first.label)} needs ${amountOf(first)}. ${rest.join(', and ')}.`;
  }
  const areSizes = share('strategy') && share('goal') && !share('n') && rows.every(isPlain);
  if (areSizes && first.goal === 'all' && heaviest.n > lightest.n) {
    const factor = heaviest.amount / lightest.amount;
    const perRow = roughly(factor ** (1 / (heaviest.n - lightest.n)));
    return `From ${lightest.label} to ${heaviest.label}, the ${measure} multiply by ${roughly(factor)}: on average by ${perRow} for each row that is added.`;
  }
  if (
    areSizes &&
    heaviest.n < lightest.n &&
    heaviest.trace.totals!.solutions &&
    !isLocalSearch(first)
  )
    return `${heaviest.label} needs ${amountOf(heaviest)}: ${falseStarts(heaviest.trace, measure)}. ${lightest.label} needs ${whole(lightest.amount)}: ${falseStarts(lightest.trace, measure)}.`;
  return `${lightest.label} needs the fewest ${measure}, ${whole(lightest.amount)}. ${heaviest.label} needs ${against(heaviest.amount, lightest.amount)}.`;
}

/** Why the search with this name leaves a branch out. */
export function describeCut({ cause, event }: Cut, name: string, notation: Notation): string {
  const strike = event && isStrike(event) ? event : undefined;
  const how = strike?.type === 'revise' ? 'a revision' : 'the last queen’s prune';
  const reasons = {
    attacked: () => 'sees that a queen attacks that square',
    emptied: () =>
      `has turned back by then, since ${how} left ${notation.row(strike!.emptied!)} with no option`,
    struck: () =>
      `has struck that square${strike?.type === 'revise' ? `, which had no support in ${notation.row(strike.arc[1])}` : ''}`,
    jumped: () =>
      `jumps back over that ${notation.rowWord}, which is not to blame for the dead end`,
    stopped: () => 'has stopped at its first solution by then',
    untried: () => 'never tries that square',
  };
  return `${name} ${reasons[cause]()}.`;
}

export const describeWork = ({ nodes, checks, steps }: Work): string =>
  `${plural(nodes, 'node')}, ${plural(checks, 'check')} and ${plural(steps, 'step')}`;
