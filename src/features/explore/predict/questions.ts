import { squaresOfQueens } from '../../../problems/queens/rules/board.ts';
import type { PlaceEvent } from '../../../problems/queens/rules/events.ts';
import { columnsIn } from '../../../problems/queens/rules/masks.ts';
import { includesSquare, lineBetween, type Square } from '../../../problems/queens/rules/puzzle.ts';
import {
  fillsFromTop,
  type QueensNode,
  type QueensTrace,
} from '../../../problems/queens/state-space.ts';

// A question can be answered from the queens, and the options if it shows them. Other marks are hidden.

/** One thing to answer: with a square, or with the part's one button. */
export interface Part {
  asks:
    | 'attacker'
    | 'placement'
    | 'removal'
    | 'resumption'
    | 'unsupported'
    | 'leastConstraining'
    | 'leastAttacked';
  /** Any of these is right. If there are none, the button is. */
  squares: readonly Square[];
}

export interface Question {
  kind: 'safe' | 'place' | 'backtrack' | 'revise' | 'move';
  /** It is asked at this step. */
  step: number;
  /** The step that shows the answer. */
  answerStep: number;
  /** The square of the event at `answerStep`. */
  square: Square;
  parts: readonly Part[];
  /** The rows that it is about, if they are outlined on the board. */
  rows?: readonly number[];
  showsOptions?: boolean;
}

/** Whether a call goes through the squares of its row in a way that the queens alone show. */
function isPlainLoop(trace: QueensTrace, node: QueensNode): boolean {
  const [first] = trace.callOf(node).own;
  if (first?.type !== 'place' || !first.options) return true;
  return `${first.options}` === `${columnsIn(node.state.options(first.row))}`;
}

function backtrackQuestion(trace: QueensTrace, step: number): Question | undefined {
  const { event, node } = trace.at(step + 1);
  // A jump follows from the rows blamed, which the board does not show.
  if (event?.type !== 'backtrack' || event.jump || !isPlainLoop(trace, node)) return undefined;
  const square: Square = [event.row, event.col];
  const { next = null } = event;
  const parts: Part[] = [{ asks: 'resumption', squares: next === null ? [] : [[event.row, next]] }];
  // Where the rows are filled in no fixed order, the board does not show which queen is the latest.
  if (fillsFromTop(trace)) parts.unshift({ asks: 'removal', squares: [square] });
  return { kind: 'backtrack', step, answerStep: step + 1, square, parts };
}

/** Asked only as a call begins, when nothing of its row has been shown yet. */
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
  // Where every option goes, any pick would be right.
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
  const standing = squaresOfQueens(queens);
  if (event?.type !== 'check' || !standing.length) return undefined;
  if (!event.safe && event.reason === 'blocked') return undefined;
  const square: Square = [event.row, event.col];
  const parts: Part[] = [
    { asks: 'attacker', squares: standing.filter((queen) => lineBetween(queen, square)) },
  ];
  return { kind: 'safe', step, answerStep: step + 1, square, parts };
}

/** How many steps it is worth waiting for another kind of question, and for another kind of answer. */
const WAIT_FOR_VARIETY = 4;
const WAIT_FOR_BALANCE = 7;
/** Bounds the look ahead where one answer is all but always the right one. */
const LONGEST_WAIT = 60;

const buttonIsRight = ({ parts }: Question) => !parts.at(-1)!.squares.length;

/** How many steps it is worth waiting for a better question than this. */
function staleness(question: Question, asked: readonly Question[]): number {
  const { kind, square } = question;
  const previous = asked.at(-1);
  if (
    kind !== 'backtrack' &&
    previous?.parts.some(({ squares }) => includesSquare(squares, square))
  )
    return LONGEST_WAIT;
  // How far this answer leads the other among questions of its kind. A lead would reward a fixed guess.
  const lead = asked
    .filter((other) => other.kind === kind && (kind === 'safe' || kind === 'backtrack'))
    .reduce((sum, other) => sum + (buttonIsRight(other) === buttonIsRight(question) ? 1 : -1), 0);
  const repeats = kind === previous?.kind ? WAIT_FOR_VARIETY : 0;
  return Math.min(LONGEST_WAIT, repeats + Math.max(0, lead) ** 2 * WAIT_FOR_BALANCE);
}

/** The best question soon after a step, given those asked, whose answer lies at or before `last`. */
export function nextQuestion(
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
      const until = step + staleness(question, asked);
      if (!best || until < bestUntil) [best, bestUntil] = [question, until];
    }
  }
  return best;
}
