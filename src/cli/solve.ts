import { writeSolutions, type SolutionFormat } from '../formats/solution-formats.ts';
import { describeRank } from '../formats/verdict.ts';
import { plural } from '../notation/numbers.ts';
import { Board } from '../search/board.ts';
import { maxSize, type Search } from '../search/search.ts';
import { solutionsOf } from '../search/solutions.ts';
import { countedTimeline } from './counting.ts';
import { readSearch, type SearchFlags } from './input.ts';
import { take, write, writeAll } from './output.ts';

interface SolveFlags extends SearchFlags {
  format: SolutionFormat;
  limit?: number;
}

export async function solve(size: string | undefined, flags: SolveFlags): Promise<void> {
  const { search, notation } = await readSearch(size, flags);
  let count = 0;
  function* counting() {
    for (const queens of take(solutionsOf(search), flags.limit)) {
      count++;
      yield queens;
    }
  }
  await writeAll(writeSolutions(counting(), flags.format, search, notation.conventions));

  const summary = `${plural(count, 'solution')}${count === flags.limit ? ' (stopped at --limit)' : ''}\n`;
  if (flags.format === 'list' || flags.format === 'json') process.stderr.write(summary);
  else await write(summary);

  const board = Board.of(search);
  const plain: Search = { ...search, given: [], blocked: [], goal: 'all' };
  if (board.isFull() && search.n <= maxSize(plain)) {
    process.stderr.write(`${describeRank(await countedTimeline(plain), board.queens)}\n`);
  }
}
