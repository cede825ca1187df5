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

export async function solve(size: string | undefined, flags: SolveFlags): Promise<void> {
  const request = await readRequest(size, flags);
  const { problem, search, presenter } = request;
  const formats = presenter.solutionFormats;
  const [usualFormat] = Object.keys(formats);
  const { format = usualFormat } = flags;
  if (!Object.hasOwn(formats, format))
    throw new UserError(
      `--format must be one of ${Object.keys(formats).join(', ')}, not ${quote(format)}.`,
    );
  warnIfUnsolvable(presenter);
  const trace = problem.openTrace(search);
  if (trace.solutionFinder && flags.limit !== 0) await extendTrace(trace.solutionFinder, request);
  let count = 0;
  function* counting() {
    for (const answer of take(trace.solutions(), flags.limit)) {
      count++;
      yield answer;
    }
  }
  await writeAll(formats[format].write(counting()));

  const summary = `${plural(count, 'solution')}${count === flags.limit ? ' (stopped at --limit)' : ''}\n`;
  if (format === 'list' || format === 'json') process.stderr.write(summary);
  else await write(summary);

  if (!count && flags.limit !== 0 && isLocalSearch(search))
    process.stderr.write(`${presenter.describeEnding(0)}\n`);

  // A full board is one solution, so the user is told which one it is.
  if (!isQueensTrace(trace) || !trace.root.state.isFull()) return;
  const numbering = nQueens.numberingSearch(trace.search);
  if (numbering)
    process.stderr.write(
      `${describeRank(await extendTrace(nQueens.openTrace(numbering), request), trace.root.state.queens)}\n`,
    );
}
