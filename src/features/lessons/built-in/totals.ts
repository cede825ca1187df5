import { formatInteger } from '../../../core/text/format.ts';
import { nQueens } from '../../../problems/queens/index.ts';
import type { QueensSearch } from '../../../problems/queens/rules/search.ts';

/** Runs a search and formats its totals, so that the numbers in a caption cannot go out of date. */
export function countTotals(options: Partial<QueensSearch>) {
  const trace = nQueens.openTrace(nQueens.createSearch(options)).extend();
  const { steps, checks, nodes, solutions, placements, backtracks } = trace.totals!;
  const counters = Object.entries({ steps, checks, nodes, solutions, placements, backtracks });
  return Object.fromEntries(counters.map(([name, count]) => [name, formatInteger(count)]));
}
