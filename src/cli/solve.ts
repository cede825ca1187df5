import { isLocalSearch } from '../core/search.ts';
import { plural } from '../core/text/format.ts';
import { quote, UserError } from '../core/user-error.ts';
import { nQueens } from '../problems/queens/index.ts';
import { describeRank } from '../problems/queens/sentences/position.ts';
import { isQueensTrace } from '../problems/queens/state-space.ts';
import { extendTrace, warnIfUnsolvable } from './counting.ts';
import { readRequest, type SearchFlags } from './input.ts';
import { take, write, writeAll } from './output.ts';

interface SolveFlags extends SearchFlags {
  format?: string;
  limit?: number;
}

/** Runs `queenscope solve`, which prints the solutions as they are found, and then their number. */
export async function solve(size: string | undefined, flags: SolveFlags): Promise<void> {
  const request = await readRequest(size, flags);
  const { problem, search, presenter } = request;
  const formats = presenter.solutionFormats;
  const [defaultFormat] = Object.keys(formats);
  const { format = defaultFormat } = flags;
  if (!Object.hasOwn(formats, format))
    throw new UserError(
      `--format must be one of ${Object.keys(formats).join(', ')}, not ${quote(format)}.`,
    );
  warnIfUnsolvable(presenter);
  const trace = problem.openTrace(search);
  // Some searches must run to their end before they can list any solution.
  if (trace.solutionFinder && flags.limit !== 0) await extendTrace(trace.solutionFinder, request);
  let count = 0;
  function* countedSolutions() {
    for (const answer of take(trace.solutions(), flags.limit)) {
      count++;
      yield answer;
    }
  }
  await writeAll(formats[format].write(countedSolutions()));

  const summary = `${plural(count, 'solution')}${count === flags.limit ? ' (stopped at --limit)' : ''}\n`;
  // Programs read these two formats, so the summary is kept out of them.
  if (format === 'list' || format === 'json') process.stderr.write(summary);
  else await write(summary);

  if (!count && flags.limit !== 0 && isLocalSearch(search))
    process.stderr.write(`${presenter.describeEnding(0)}\n`);

  // If the given board is already full, the user is told its number among all the solutions.
  if (!isQueensTrace(trace) || !trace.root.state.isFull()) return;
  const emptyBoardSearch = nQueens.numberingSearch(trace.search);
  if (!emptyBoardSearch) return;
  const allSolutions = await extendTrace(nQueens.openTrace(emptyBoardSearch), request);
  process.stderr.write(`${describeRank(allSolutions, trace.root.state.queens)}\n`);
}
