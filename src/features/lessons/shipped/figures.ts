import { formatInteger } from '../../../core/text/format.ts';
import type { QueensSearch } from '../../../problems/queens/rules/search.ts';
import { createSearch } from '../../../problems/queens/create-search.ts';
import { openTrace } from '../../../problems/open-trace.ts';

/** The numbers in a caption come from the search itself. */
export function figuresOf(options: Partial<QueensSearch>) {
  const trace = openTrace(createSearch(options)).extend();
  const { steps, checks, nodes, solutions, placements, backtracks } = trace.totals!;
  const counters = Object.entries({ steps, checks, nodes, solutions, placements, backtracks });
  return Object.fromEntries(counters.map(([name, count]) => [name, formatInteger(count)]));
}
