import { max, min } from 'd3-array';
import { DEFAULT_CONVENTIONS } from '../../../problems/queens/notation.ts';
import { Board, EMPTY, squaresOfQueens } from '../../../problems/queens/rules/board.ts';
import type { SolverEvent } from '../../../problems/queens/rules/events.ts';
import {
  emptyPuzzle,
  isOnBoard,
  lineBetween,
  MAX_SIZE,
  type Square,
} from '../../../problems/queens/rules/puzzle.ts';
import { UserError } from '../../../core/user-error.ts';
import { createCheckEvent, type StudentSearch } from '../search/student-search.ts';
import { Excerpt, forEachLine } from './excerpt.ts';
import { isSolution } from './reported-board.ts';

/**
 * If a prompt is answered through a pipe, the first line of the trace follows it on the same line.
 */
const START = String.raw`^(?:.{0,80}[:?>=])?\W{0,200}`;
const GAP = String.raw`[^\w-]{1,8}`;
const DECISION = new RegExp(
  String.raw`${START}(place|remove|check)${GAP}(-?\d{1,3})${GAP}(-?\d{1,3})(?:${GAP}(safe|attacked))?\W{0,200}$`,
  'i',
);
const SIZE = new RegExp(String.raw`${START}size${GAP}(\d{1,3})\W{0,8}$`, 'i');
const HAS_VERB = /(place|remove|check)\W{1,8}\d/i;
const MAX_LINE_LENGTH = 500;
/** Each distinct line is parsed once and cached. The cache is limited, in case all lines differ. */
const MAX_KNOWN_LINES = 100_000;
const MAX_PARTS = 200_000;
/** Reading stops after this many invalid or repeated boards, since each board takes memory. */
const MAX_BAD_BOARDS = 100_000;

export interface Decision {
  verb: 'place' | 'remove' | 'safe' | 'attacked';
  square: Square;
}

export interface PrintedTrace {
  /** Equal decisions share one object, since there may be millions. */
  decisions: Decision[];
  /** For each decision, its line in the output. */
  lines: Uint32Array;
  /** The sizes that its `size` lines state. */
  sizes: Set<number>;
  /** The output without the lines of the trace. */
  rest: Excerpt;
}

/** Reads the lines of a trace out of an output, in one pass. */
export function findTrace(text: string): PrintedTrace {
  // The arrays are allocated at their maximum length, since growing to millions leaves much
  // garbage.
  const capacity = HAS_VERB.test(text) ? Math.ceil(text.length / 'place 0 0\n'.length) : 0;
  const [decisions, lines] = [new Array<Decision>(capacity), new Uint32Array(capacity)];
  const [sizes, rest] = [new Set<number>(), new Excerpt()];
  let count = 0;
  const known = new Map<string, Decision | null>();
  const distinct = new Map<string, Decision>();

  /**
   * Returns null for a line of the trace that makes no decision, and undefined for any other line.
   */
  function read(line: string): Decision | null | undefined {
    const size = /size/i.test(line) && SIZE.exec(line);
    if (size) {
      sizes.add(Number(size[1]));
      return null;
    }
    const [, word, row, col, verdict] = (HAS_VERB.test(line) && DECISION.exec(line)) || [];
    if (!word) return undefined;
    const verb = (/check/i.test(word) ? verdict : word)?.toLowerCase() as Decision['verb'];
    const key = `${verb} ${row} ${col}`;
    if (verb && !distinct.has(key)) distinct.set(key, { verb, square: [Number(row), Number(col)] });
    return distinct.get(key) ?? null;
  }

  let [restStart, restLine, parts] = [0, 1, 0];
  const lateParts = new Set<string>();
  function endRest(end: number): void {
    const part = text.slice(restStart, end);
    if (!/\S/.test(part)) return;
    // A debug print between the lines of a long trace is repeated millions of times, so late
    // repeats are dropped.
    if (++parts > MAX_PARTS) {
      if (lateParts.has(part)) return;
      if (lateParts.add(part).size > MAX_PARTS)
        throw new UserError(
          'This trace has too many other lines in it to be read. Remove its debug prints.',
        );
    }
    rest.add(part, restLine);
  }
  if (capacity)
    forEachLine(text, (start, end, number) => {
      if (end - start < 'size 1'.length || end - start > MAX_LINE_LENGTH) return;
      const line = text.slice(start, end);
      let decision = known.get(line);
      if (decision === undefined) {
        if ((decision = read(line)) === undefined) return;
        if (known.size < MAX_KNOWN_LINES) known.set(line, decision);
      }
      if (start > restStart) endRest(start - 1);
      restStart = end + 1;
      restLine = number + 1;
      if (!decision) return;
      decisions[count] = decision;
      lines[count++] = number;
    });
  endRest(text.length);
  decisions.length = count;
  return { decisions, lines, sizes, rest };
}

/**
 * Returns 0 if the search fills rows and 1 if it fills columns. The filled coordinate is the one
 * that changes by 1 from each queen to the next.
 */
function findFilledAxis(decisions: Decision[]): number {
  const stack: Square[] = [];
  const nextTo = [0, 0];
  for (const { verb, square } of decisions) {
    if (verb === 'remove') stack.pop();
    if (verb !== 'place') continue;
    stack.at(-1)?.forEach((before, axis) => {
      nextTo[axis] += Number(Math.abs(square[axis] - before) === 1);
    });
    if (stack.push(square) > MAX_SIZE) break;
  }
  return Number(nextTo[1] > nextTo[0]);
}

/**
 * Returns true if the search removes every attacked queen at once, and so places it only to test
 * it.
 */
function testsAfterPlacing(decisions: Decision[], n: number): boolean {
  const stack: Square[] = [];
  let isSeen = false;
  for (const [index, { verb, square }] of decisions.entries()) {
    if (verb === 'remove') stack.pop();
    if (stack.length > MAX_SIZE) break;
    if (verb !== 'place' || stack.push(square) >= n) continue;
    if (!stack.some((queen) => lineBetween(queen, square))) continue;
    if (decisions[index + 1]?.verb === 'place' || decisions[index - 1]?.verb === 'safe')
      return false;
    isSeen = true;
  }
  return isSeen;
}

/**
 * Turns the lines of a trace into a search. `size` is the board's size, if anything else shows it.
 * If the output has printed boards, a full board in the trace that is not a solution counts as
 * tested and not reported.
 */
export function convertTrace(
  { decisions, lines }: PrintedTrace,
  size: number | undefined,
  hasPrintedBoards: boolean,
): StudentSearch {
  const axis = findFilledAxis(decisions);
  const squares = [...new Set(decisions)].map(({ square }) => [square[axis], square[1 - axis]]);
  const [lowest, highest] = [min, max].map((end) =>
    [0, 1].map((at) => end(squares, (s) => s[at])!),
  );
  const rowBase = Number(lowest[0] > 0 && (lowest[0] === 1 || highest[0] === size));
  const colBase = Number(lowest[1] > 0 && (rowBase > 0 || highest[1] === size));
  const n = size ?? Math.max(highest[0] + 1 - rowBase, highest[1] + 1 - colBase);
  if (n > MAX_SIZE || n < 1)
    throw new UserError(`The trace is of a board of size ${n}, and the largest is ${MAX_SIZE}.`);

  const board = Board.of(emptyPuzzle(n));
  const reportsOnlySolutions = hasPrintedBoards || testsAfterPlacing(decisions, n);
  const events = new Array<SolverEvent>(decisions.length + (decisions.length >> 4));
  // A decision makes two events at most.
  const eventLines = new Uint32Array(2 * decisions.length);
  let count = 0;
  function add(event: SolverEvent, index: number): void {
    events[count] = event;
    eventLines[count++] = lines[index];
  }
  // Equal events share one object, since there may be millions.
  const known = new Map<unknown, SolverEvent>();
  function shared(key: unknown, event: SolverEvent): SolverEvent {
    if (!known.has(key)) known.set(key, event);
    return known.get(key)!;
  }
  let [queensOnBoard, bad] = [0, 0];
  for (let index = 0; index < decisions.length && bad < MAX_BAD_BOARDS; index++) {
    const decision = decisions[index];
    const { verb, square } = decision;
    const row = square[axis] - rowBase;
    const col = square[1 - axis] - colBase;
    if (verb === 'safe' || verb === 'attacked') {
      // A check of a queen that is already on the board belongs to the placement before it.
      if (board.queens[row] === col) continue;
      const event = createCheckEvent(board, [row, col], verb === 'safe');
      // The event's fields are packed into one number, which is much faster as a key than a string.
      const by = 'by' in event && event.by ? 1 + event.by[0] * MAX_SIZE + event.by[1] : 0;
      add(shared(((row * 2048 + col) * 2048 + by) * 2 + Number(event.safe), event), index);
      continue;
    }
    queensOnBoard += verb === 'place' ? 1 : -1;
    add(shared(decision, { type: verb === 'place' ? 'place' : 'backtrack', row, col }), index);
    // No search can continue from here, and the validator will say why.
    if (queensOnBoard > n || queensOnBoard < 0 || !isOnBoard([row, col], n)) break;
    board.place(row, verb === 'place' ? col : EMPTY);
    if (!board.isFull()) continue;
    const isValid = isSolution({ n, queens: squaresOfQueens(board.queens) });
    if (!isValid && reportsOnlySolutions) continue;
    const key = board.queens.join();
    bad += Number(!isValid || known.has(key));
    add(shared(key, { type: 'solution', queens: [...board.queens] }), index);
  }
  events.length = count;
  return {
    n,
    isSizeGuessed: !size,
    conventions: {
      ...DEFAULT_CONVENTIONS,
      numbering: rowBase && colBase ? '1' : '0',
      fill: axis ? 'columns' : 'rows',
    },
    events,
    lines: eventLines.subarray(0, count),
    isTruncated: queensOnBoard > 0,
  };
}
