import { squaresOfQueens } from '../../../problems/queens/rules/board.ts';
import type { PlaceEvent } from '../../../problems/queens/rules/events.ts';
import { columnsIn } from '../../../problems/queens/rules/masks.ts';
import { includesSquare, lineBetween, type Square } from '../../../problems/queens/rules/puzzle.ts';
import {
  fillsFromTop,
  type QueensNode,
  type QueensTrace,
} from '../../../problems/queens/state-space.ts';

// Every question can be answered from the queens alone, or with the rows' options if it shows them.
// The board hides everything else while it is open.

/**
 * One part of a question. The user answers by picking a square or by pressing the part's button.
 */
export interface Part {
  asks:
    | 'attacker'
    | 'placement'
    | 'removal'
    | 'resumption'
    | 'unsupported'
    | 'leastConstraining'
    | 'leastAttacked';
  /** Any of these squares is right. If there are none, the button is the right answer. */
  squares: readonly Square[];
}

export interface Question {
  kind: 'safe' | 'place' | 'backtrack' | 'revise' | 'move';
  /** The step at which the question is asked. */
  step: number;
  /** The step that shows the answer. */
  answerStep: number;
  /** The square of the event at `answerStep`. */
  square: Square;
  parts: readonly Part[];
  /** The rows to outline on the board. */
  rows?: readonly number[];
  showsOptions?: boolean;
}

/** True if the order in which a call tries its squares can be worked out from the queens alone. */
function isPlainLoop(trace: QueensTrace, node: QueensNode): boolean {
  const [first] = trace.callOf(node).own;
  if (first?.type !== 'place' || !first.options) return true;
  return `${first.options}` === `${columnsIn(node.state.domain(first.row))}`;
}

function backtrackQuestion(trace: QueensTrace, step: number): Question | undefined {
  const { event, node } = trace.at(step + 1);
  // A backjump depends on the conflict sets, which the board does not show.
  if (event?.type !== 'backtrack' || event.jump || !isPlainLoop(trace, node)) return undefined;
  const square: Square = [event.row, event.col];
  const { next = null } = event;
  const parts: Part[] = [{ asks: 'resumption', squares: next === null ? [] : [[event.row, next]] }];
  // Where the rows are filled in no fixed order, the board does not show which queen is the latest.
  if (fillsFromTop(trace)) parts.unshift({ asks: 'removal', squares: [square] });
  return { kind: 'backtrack', step, answerStep: step + 1, square, parts };
}

/** This is asked only at the start of a call, before anything about its row has been shown. */
function placeQuestion(trace: QueensTrace, step: number): Question | undefined {
  const { node } = trace.at(step);
  const [child] = node.callStart === step ? trace.callOf(node).children : [];
  if (!child) return undefined;
  const square = child.move!;
  const question = { kind: 'place', step, answerStep: child.start, square } as const;
  const { options = [], scores = [] } = trace.at(child.start).event as PlaceEvent;
  if (scores.length > 1) {
    const best = options.filter((_, index) => scores[index] === scores[0]);
    if (best.length === options.length) return undefined;
    const squares = best.map((col): Square => [square[0], col]);
    const parts: Part[] = [{ asks: 'leastConstraining', squares }];
    return { ...question, parts, rows: [square[0]], showsOptions: true };
  }
  if (!isPlainLoop(trace, node)) return undefined;
  return { ...question, parts: [{ asks: 'placement', squares: [square] }] };
}

function revisionQuestion(trace: QueensTrace, step: number): Question | undefined {
  const { event } = trace.at(step + 1);
  // If every option is removed, any pick would be right.
  if (event?.type !== 'revise' || event.emptied !== null) return undefined;
  const { removed: squares, arc: rows } = event;
  const parts: Part[] = [{ asks: 'unsupported', squares }];
  return {
    kind: 'revise',
    step,
    answerStep: step + 1,
    square: squares[0],
    parts,
    rows,
    showsOptions: true,
  };
}

function moveQuestion(trace: QueensTrace, step: number): Question | undefined {
  const { event } = trace.at(step + 1);
  if (event?.type !== 'move' || event.trapped) return undefined;
  const { row, col, counts } = event;
  const squares = counts.flatMap((count, at): Square[] =>
    count === counts[col] ? [[row, at]] : [],
  );
  if (squares.length === counts.length) return undefined;
  const parts: Part[] = [{ asks: 'leastAttacked', squares }];
  return { kind: 'move', step, answerStep: step + 1, square: [row, col], parts, rows: [row] };
}

function safeQuestion(trace: QueensTrace, step: number): Question | undefined {
  const {
    event,
    state: { queens },
  } = trace.at(step + 1);
  const placed = squaresOfQueens(queens);
  if (event?.type !== 'check' || !placed.length) return undefined;
  if (!event.safe && event.reason === 'blocked') return undefined;
  const square: Square = [event.row, event.col];
  const parts: Part[] = [
    { asks: 'attacker', squares: placed.filter((queen) => lineBetween(queen, square)) },
  ];
  return { kind: 'safe', step, answerStep: step + 1, square, parts };
}

/**
 * A penalty is a number of steps. These apply to repeating the last kind of question, and to an
 * answer that has been right more often than the other.
 */
const REPEAT_PENALTY = 4;
const IMBALANCE_PENALTY = 7;
/** This limits the look-ahead when one answer is almost always right. */
const MAX_PENALTY = 60;

const buttonIsRight = ({ parts }: Question) => !parts.at(-1)!.squares.length;

/** Returns how many steps it is worth waiting for a better question than this one. */
function computePenalty(question: Question, asked: readonly Question[]): number {
  const { kind, square } = question;
  const previous = asked.at(-1);
  if (
    kind !== 'backtrack' &&
    previous?.parts.some(({ squares }) => includesSquare(squares, square))
  )
    return MAX_PENALTY;
  // This is how much more often this answer has been right than the other, for this kind of
  // question. A large lead would reward always guessing the same.
  const lead = asked
    .filter((other) => other.kind === kind && (kind === 'safe' || kind === 'backtrack'))
    .reduce((sum, other) => sum + (buttonIsRight(other) === buttonIsRight(question) ? 1 : -1), 0);
  const repeats = kind === previous?.kind ? REPEAT_PENALTY : 0;
  return Math.min(MAX_PENALTY, repeats + Math.max(0, lead) ** 2 * IMBALANCE_PENALTY);
}

/**
 * Finds the best question soon after `from`, given those already asked. Its answer is at or before
 * `last`.
 */
export function findNextQuestion(
  trace: QueensTrace,
  from: number,
  last: number,
  asked: readonly Question[] = [],
): Question | undefined {
  let best: Question | undefined;
  let bestUntil = last;
  for (let step = from; step < Math.min(last, bestUntil); step++) {
    for (const ask of [
      backtrackQuestion,
      safeQuestion,
      placeQuestion,
      revisionQuestion,
      moveQuestion,
    ]) {
      const question = ask(trace, step);
      if (!question || question.answerStep > last) continue;
      const until = step + computePenalty(question, asked);
      if (!best || until < bestUntil) [best, bestUntil] = [question, until];
    }
  }
  return best;
}
