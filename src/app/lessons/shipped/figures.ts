import { whole } from '../../../notation/numbers.ts';
import type { Search } from '../../../puzzle/search.ts';
import { createSearch } from '../../../solvers/create-search.ts';
import { openTrace } from '../../../trace/open-trace.ts';

/** The numbers in a caption come from the search itself. */
export function figuresOf(options: Partial<Search>) {
  const trace = openTrace(createSearch(options)).extend();
  const { steps, checks, nodes, solutions, placements, backtracks } = trace.totals!;
  const counters = Object.entries({ steps, checks, nodes, solutions, placements, backtracks });
  return Object.fromEntries(counters.map(([name, count]) => [name, whole(count)]));
}
