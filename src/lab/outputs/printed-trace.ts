import { max, min, sum } from 'd3-array';
import { DEFAULT_CONVENTIONS } from '../../notation/notation.ts';
import { Board, EMPTY, squaresOfQueens } from '../../puzzle/board.ts';
import type { SolverEvent } from '../../puzzle/events.ts';
import { emptyPuzzle, hasAttack, isOnBoard, MAX_SIZE, type Square } from '../../puzzle/puzzle.ts';
import { Refusal } from '../../puzzle/refusal.ts';
import { checkEvent, type Followed } from '../followed.ts';

/** A prompt that was answered through a pipe leaves the first line of the trace on its own line. */
const START = String.raw`^(?:[^\n]{0,80}[:?>=])?[^\w\n]{0,200}`;
const GAP = String.raw`[^\w\n-]{1,8}`;
const DECISION = new RegExp(
  String.raw`${START}(place|remove|check)${GAP}(-?\d{1,3})${GAP}(-?\d{1,3})(?:${GAP}(safe|attacked))?[^\w\n]{0,200}$`,
  'gim',
);

export interface Decision {
  verb: 'place' | 'remove' | 'safe' | 'attacked';
  square: Square;
}

export interface PrintedTrace {
  /** Equal ones are one object, since there may be millions. */
  decisions: Decision[];
  lines: number[];
  /** The text with those lines left blank. */
  rest: string;
}

export function findTrace(text: string): PrintedTrace {
  const decisions: Decision[] = [];
  const lines: number[] = [];
  if (!/place|remove|check/i.test(text)) return { decisions, lines, rest: text };
  const known = new Map<string, Decision>();
  let [line, lineEnd] = [1, text.indexOf('\n')];
  const rest = text.replace(DECISION, (whole, word, row, col, verdict, at) => {
    const verb = (/check/i.test(word) ? verdict : word)?.toLowerCase();
    if (!verb) return '';
    if (!known.has(whole)) known.set(whole, { verb, square: [Number(row), Number(col)] });
    for (; lineEnd >= 0 && lineEnd < at; line++) lineEnd = text.indexOf('\n', lineEnd + 1);
    decisions.push(known.get(whole)!);
    lines.push(line);
    return '';
  });
  return { decisions, lines, rest };
}

/** 0 for rows and 1 for columns: the number that keeps step with how many queens stand. */
function filledAxis(decisions: Decision[]): number {
  const stack: Square[] = [];
  const nextTo = [0, 0];
  for (const { verb, square } of decisions) {
    if (verb === 'remove') stack.pop();
    if (verb !== 'place') continue;
    stack.at(-1)?.forEach((before, axis) => {
      nextTo[axis] += Number(Math.abs(square[axis] - before) === 1);
    });
    stack.push(square);
  }
  return Number(nextTo[1] > nextTo[0]);
}

/** Whether it takes every attacked queen straight off again, and so puts her on only to test her. */
function testsAfterPlacing(decisions: Decision[], n: number): boolean {
  const stack: Square[] = [];
  let isSeen = false;
  for (const [index, { verb, square }] of decisions.entries()) {
    if (verb === 'remove') stack.pop();
    if (verb !== 'place' || stack.push(square) >= n || !hasAttack(stack)) continue;
    if (decisions[index + 1]?.verb === 'place' || decisions[index - 1]?.verb === 'safe')
      return false;
    isSeen = true;
  }
  return isSeen;
}

/** The search that a trace prints. `size` is the board's, if anything else shows it. */
export function followTrace({ decisions, lines }: PrintedTrace, size?: number): Followed {
  const axis = filledAxis(decisions);
  const squares = [...new Set(decisions)].map(({ square }) => [square[axis], square[1 - axis]]);
  const [lowest, highest] = [min, max].map((end) =>
    [0, 1].map((at) => end(squares, (s) => s[at])!),
  );
  const rowBase = Number(lowest[0] > 0 && (lowest[0] === 1 || highest[0] === size));
  const colBase = Number(lowest[1] > 0 && (rowBase > 0 || highest[1] === size));
  const n = size ?? Math.max(highest[0] + 1 - rowBase, highest[1] + 1 - colBase);
  if (n > MAX_SIZE || n < 1)
    throw new Refusal(`The trace is of a board of size ${n}, and the largest is ${MAX_SIZE}.`);

  const board = Board.of(emptyPuzzle(n));
  const isTestedLater = testsAfterPlacing(decisions, n);
  const events: SolverEvent[] = [];
  const eventLines: number[] = [];
  decisions.forEach(({ verb, square }, index) => {
    const add = (event: SolverEvent) => events.push(event) && eventLines.push(lines[index]);
    const [row, col] = [square[axis] - rowBase, square[1 - axis] - colBase];
    if (verb === 'safe' || verb === 'attacked') {
      // A check of a queen who stands already belongs to the place before it.
      if (board.queens[row] !== col) add(checkEvent(board, [row, col], verb === 'safe'));
      return;
    }
    add({ type: verb === 'place' ? 'place' : 'backtrack', row, col });
    if (!isOnBoard([row, col], n)) return;
    board.place(row, verb === 'place' ? col : EMPTY);
    if (board.isFull() && !(isTestedLater && hasAttack(squaresOfQueens(board.queens))))
      add({ type: 'solution', queens: [...board.queens] });
  });
  const standing = sum(
    decisions,
    ({ verb }) => Number(verb === 'place') - Number(verb === 'remove'),
  );
  return {
    n,
    conventions: {
      ...DEFAULT_CONVENTIONS,
      numbering: rowBase && colBase ? '1' : '0',
      fill: axis ? 'columns' : 'rows',
    },
    events,
    lines: eventLines,
    isCutShort: standing > 0,
  };
}
