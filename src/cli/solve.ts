import { writeSolutions, type SolutionFormat } from '../problems/queens/solution-formats.ts';
import { plural } from '../core/text/format.ts';
import { Board } from '../problems/queens/rules/board.ts';
import { numberingSearch } from '../problems/queens/create-search.ts';
import { isLocalSearch } from '../problems/queens/strategies/index.ts';
import { describeEnding } from '../problems/queens/sentences/puzzle.ts';
import { describeRank } from '../problems/queens/sentences/position.ts';
import { openTrace } from '../problems/open-trace.ts';
import { grow, noteClosedLine } from './counting.ts';
import { readSearch, type SearchFlags } from './input.ts';
import { take, write, writeAll } from './output.ts';

interface SolveFlags extends SearchFlags {
  format: SolutionFormat;
  limit?: number;
}

export async function solve(size: string | undefined, flags: SolveFlags): Promise<void> {
  const { search, notation } = await readSearch(size, flags);
  noteClosedLine(search, notation);
  const trace = openTrace(search);
  if (trace.solutionFinder && flags.limit !== 0) await grow(trace.solutionFinder, notation);
  let count = 0;
  function* counting() {
    for (const queens of take(trace.solutions(), flags.limit)) {
      count++;
      yield queens;
    }
  }
  await writeAll(writeSolutions(counting(), flags.format, search, notation.conventions));

  const summary = `${plural(count, 'solution')}${count === flags.limit ? ' (stopped at --limit)' : ''}\n`;
  if (flags.format === 'list' || flags.format === 'json') process.stderr.write(summary);
  else await write(summary);

  if (!count && flags.limit !== 0 && isLocalSearch(search))
    process.stderr.write(`${describeEnding(search, 0)}\n`);

  const board = Board.of(search);
  const plain = board.isFull() && numberingSearch(search);
  if (plain) {
    process.stderr.write(`${describeRank(await grow(openTrace(plain), notation), board.queens)}\n`);
  }
}
