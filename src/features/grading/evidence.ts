import { checkSize } from '../../problems/queens/rules/puzzle.ts';
import { UserError } from '../../core/user-error.ts';
import { isDoubtful } from './decisions.ts';
import { boardsReached, type Followed } from './followed.ts';
import { followProgram } from './following/follow-program.ts';
import { declaredSizes } from './following/frame-of-reference.ts';
import { entriesOf } from './following/recursion.ts';
import { followJsonTrace, withoutLocalSearch } from './outputs/json-trace.ts';
import { printedBoards, type PrintedBoards } from './outputs/printed-boards.ts';
import { findTrace, followTrace, type PrintedTrace } from './outputs/printed-trace.ts';
import { isSolution, keyOf, transposed } from './outputs/reported-board.ts';
import { closingNumbers, statementsIn, type Statements } from './outputs/statements.ts';
import { solutionCount, Tally } from './outputs/tally.ts';
import type { Entry, Outcome } from './running/record.ts';

const LONGEST_SPREADSHEET = 2 ** 21;

/** A program, and what came of running it. */
export type ProgramRun = Outcome & { source: string };

/** All that a piece of work shows. It says nothing of whether that is right. */
export interface Evidence extends PrintedBoards, Statements {
  /** The size that it is judged for. Undefined if nothing shows one. */
  n: number | undefined;
  /** True if nothing states n, so that it was inferred from how far the boards or the search reach. */
  isSizeGuessed: boolean;
  /** The size that a search states, if that is not the required one. */
  otherSize?: number;
  /** True if a trace does not reach all the solutions that are printed beside it. */
  missesBoards?: boolean;
  /** Its search, if that can be followed. */
  followed?: Followed;
  /** True if the search was printed as a trace, and not inferred from a program's calls. */
  isTrace: boolean;
  run?: ProgramRun;
  entries: readonly Entry[];
  /** The values of the program's variables that are named like a board's size. */
  declared: ReadonlySet<number>;
}

type Found = PrintedBoards & Pick<Evidence, 'followed' | 'otherSize' | 'missesBoards'>;

/** A full board in a trace counts as reported, but only once if it is printed as well. */
function withTrace(printed: PrintedBoards, followed: Followed): Found {
  const reached = new Tally(followed.n);
  // A board is full only for a known size.
  if (followed.isSizeGuessed) return { ...printed, tally: reached, followed };
  for (const board of boardsReached(followed)) reached.add(board);
  if (!printed.tally.all.count) return { ...printed, tally: reached, followed };
  const { tally } = printed;
  // A list has no rows and columns of its own, so all may be the other way round.
  const turn = [(queens: ReturnType<typeof transposed>) => queens, transposed].find((turn) =>
    tally.all.first.every(
      (board) => !isSolution(board) || reached.valid.has(keyOf(turn([...board.queens]))),
    ),
  );
  if (!turn) return { ...printed, missesBoards: true };
  for (const board of boardsReached(followed)) {
    const queens = turn([...board.queens]);
    if (!tally.valid.has(keyOf(queens))) tally.add({ ...board, queens });
  }
  return { ...printed, followed };
}

/** The boards that a program returned and did not print count only if they are all solutions. */
function withReturned(printed: PrintedBoards, { ending }: Outcome, size?: number): PrintedBoards {
  if (printed.tally.all.count || !ending.returned) return printed;
  const returned = printedBoards(ending.returned, size);
  const { all } = returned.tally;
  return all.count && all.first.every(isSolution) && !returned.tally.repeated.count
    ? { ...returned, unreadable: [], lastLine: 0 }
    : printed;
}

function withCalls(printed: PrintedBoards, run: Outcome, entries: readonly Entry[]): Found {
  const { tally, shownSize, isSizeAmbiguous } = printed;
  const numbers = closingNumbers(run.output);
  const n = isSizeAmbiguous ? undefined : shownSize;
  const followed = followProgram(run, entries, { n, boards: tally.all.first, numbers });
  if (!followed) return printed;
  if (shownSize) return { ...printed, followed };
  const counted = new Tally(followed.n);
  const reached = [...boardsReached(followed)];
  // A program that only counts has reported the boards that it counted.
  const trueCount = numbers.find((number) => number === solutionCount(followed.n));
  const isCounted =
    numbers.includes(reached.length) && (trueCount ?? reached.length) === reached.length;
  // A returned list with one board for each that was reached holds the program's answers.
  const returned = isCounted ? [] : printedBoards(run.ending.returned ?? '').tally.all.first;
  const unprinted = isCounted ? reached : returned.length === reached.length ? returned : [];
  for (const board of tally.all.count ? tally.all.first : unprinted)
    counted.add({ ...board, n: followed.n });
  return { ...printed, tally: counted, followed };
}

/** The search that a trace prints, beside the boards of the same output. */
function withPrintedTrace(printed: PrintedBoards, trace: PrintedTrace, size?: number): Found {
  const [stated = size ?? printed.shownSize] = trace.sizes;
  return withTrace(printed, followTrace(trace, stated, printed.tally.all.count > 0));
}

/** Drops a search of another size, and one that the referee cannot judge fairly. */
function withoutUnfitSearch(found: Found, printed: PrintedBoards, size?: number): Found {
  const { followed, tally } = found;
  if (!followed) return found;
  const wanted = size ?? (tally.n || undefined);
  if (wanted && followed.n !== wanted)
    return { ...printed, otherSize: followed.isSizeGuessed ? undefined : followed.n };
  const isUnfair = tally.missing === 0 && tally.isClean && isDoubtful(followed);
  return isUnfair ? { ...found, followed: undefined } : found;
}

/** Excel for the Mac can still save a file whose lines end in a carriage return alone. */
const withLineFeeds = (text: string) =>
  text.includes('\n') || text.length > LONGEST_SPREADSHEET ? text : text.replaceAll('\r', '\n');

/** `size` is the required one, if any. It throws a `Refusal` for a trace that cannot be read. */
export function evidenceOf(work: string | ProgramRun, size?: number): Evidence {
  const run = typeof work === 'string' ? undefined : work;
  const output = withoutLocalSearch(withLineFeeds(run ? run.output : (work as string)));
  const entries = run ? entriesOf(run) : [];
  const declared = declaredSizes(entries);
  const json = followJsonTrace(output, size);
  const trace = findTrace(json ? '' : output);
  if (trace.sizes.size > 1)
    throw new UserError('The trace states several sizes. Print the trace of one search only.');
  const [stated] = trace.sizes;
  if (stated !== undefined) checkSize(stated);
  const rest = trace.rest.text();
  const inText = printedBoards(rest, size ?? stated, declared, trace.rest.sourceLine);
  const printed = run ? withReturned(inText, run, size) : inText;

  const fromCalls = run && !json ? withCalls(printed, run, entries) : undefined;
  const isTrace = !!json || (!fromCalls?.followed && trace.decisions.length > 0);
  const fromTrace =
    isTrace && (json ? withTrace(printed, json) : withPrintedTrace(printed, trace, size));
  // A program is shown with its own lines, and a trace's are lines of the output.
  if (run && fromTrace && fromTrace.followed) fromTrace.followed.lines = [];
  const found = withoutUnfitSearch(fromTrace || fromCalls || printed, printed, size);
  const n = found.tally.n || undefined;
  return {
    ...found,
    ...statementsIn(rest, n, found.lastLine),
    n,
    isSizeGuessed: !size && (found.followed?.isSizeGuessed ?? found.isSizeAmbiguous),
    isTrace,
    run,
    entries,
    declared,
  };
}
