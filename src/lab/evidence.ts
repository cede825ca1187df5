import { boardsReached, type Followed } from './followed.ts';
import { followProgram } from './following/follow-program.ts';
import { followJsonTrace, withoutLocalSearch } from './outputs/json-trace.ts';
import {
  closingNumbers,
  isSolution,
  keyOf,
  printedBoards,
  transposed,
  type PrintedBoards,
} from './outputs/printed-boards.ts';
import { findTrace, followTrace } from './outputs/printed-trace.ts';
import type { Outcome } from './running/record.ts';

/** The boards that a piece of work reports, and its search if that can be followed. */
export interface Evidence extends PrintedBoards {
  followed: Followed | undefined;
  /** Whether nothing but how far a trace reaches shows n. */
  isSizeGuessed?: boolean;
}

/** A full board in a trace counts as reported, but only once if it is printed as well. */
function withTrace(printed: PrintedBoards, followed: Followed): Evidence {
  const reached = boardsReached(followed);
  const inTrace = new Set(reached.map(({ queens }) => keyOf(queens)));
  // A list has no rows and columns of its own, so all may be the other way round.
  const inPrint = [false, true]
    .map((isTurned) =>
      printed.boards.map((board) => ({
        board,
        key: keyOf(isTurned ? transposed(board.queens) : board.queens),
      })),
    )
    .find((all) => all.every(({ board, key }) => !isSolution(board) || inTrace.has(key)));
  if (!inPrint) {
    const note =
      'The trace does not reach all the boards that are printed, so they alone are judged.';
    return { ...printed, followed: undefined, notes: [...printed.notes, note] };
  }
  const keys = new Set(inPrint.map(({ key }) => key));
  const isTurned = inPrint.some(({ board, key }) => key !== keyOf(board.queens));
  const unprinted = reached
    .filter(({ queens }) => !keys.has(keyOf(queens)))
    .map((board) => (isTurned ? { ...board, queens: transposed(board.queens) } : board));
  return { ...printed, n: followed.n, boards: [...printed.boards, ...unprinted], followed };
}

function ofProgram(outcome: Outcome, text: string, size?: number): Evidence {
  const inOutput = printedBoards(text, size);
  const { returned } = outcome.ending;
  const printed = inOutput.boards.length || !returned ? inOutput : printedBoards(returned, size);
  const numbers = closingNumbers(text);
  const followed = followProgram(outcome, printed, numbers);
  if (!followed) return { ...printed, followed };
  // A program that only counts has reported the boards that it counted.
  const reached = boardsReached(followed);
  const isCounted = !printed.boards.length && numbers.includes(reached.length);
  return { n: followed.n, boards: isCounted ? reached : printed.boards, notes: [], followed };
}

export function evidenceOf(text: string, outcome?: Outcome, size?: number): Evidence {
  const output = withoutLocalSearch(text);
  const json = followJsonTrace(output, size);
  if (json) return { n: json.n, boards: boardsReached(json), notes: [], followed: json };
  const trace = findTrace(output);
  const found = outcome
    ? ofProgram(outcome, trace.rest, size)
    : { ...printedBoards(trace.rest, size), followed: undefined };
  if (found.followed || !trace.decisions.length) return found;
  const followed = followTrace(trace, found.n);
  // Its lines are those of the output, and a program is shown with its own.
  const evidence = withTrace(found, outcome ? { ...followed, lines: [] } : followed);
  return { ...evidence, isSizeGuessed: !found.n };
}
