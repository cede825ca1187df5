import { plural } from '../../core/text/format.ts';
import { quote } from '../../core/user-error.ts';
import { listSolutions } from '../../problems/queens/counting/list-solutions.ts';
import { problemOf } from '../../problems/index.ts';
import { Notation, type Conventions } from '../../problems/queens/notation.ts';
import { includesSquare, isOnBoard, type Square } from '../../problems/queens/rules/puzzle.ts';
import type { QueensSearch } from '../../problems/queens/rules/search.ts';
import { isRightCount, listCounts } from './counts.ts';
import { countCommonMoves, findFirstMistake, followThrough } from './judge-trace.ts';
import { describeMove, describeMoves, listRightMoves, replayMoves } from './moves.ts';
import { QUEENS_TO_ADD } from './queens-puzzles.ts';
import type { Answer } from './result.ts';
import type { Variant } from './variant.ts';

export interface Score {
  /** The score is out of 100, since variants differ a little in length. Null if it cannot be marked. */
  score: number | null;
  message: string;
}

type Scorer = (variant: Variant, answer: Answer, conventions: Conventions) => Score;

const NOT_ANSWERED: Score = { score: 0, message: 'This question is not answered.' };

/** Rounding never gives a full score to work that has a mistake. */
export const toPercent = (share: number): number =>
  share < 1 ? Math.min(99, Math.round(100 * share)) : 100;

/**
 * After a mistake, a student either goes on from the wrong position or comes back to the right trace.
 * Both earn credit, and the one that earns more counts. Extra moves cost as much as missing ones.
 */
const scoreTrace: Scorer = (variant, answer, conventions) => {
  const { moves } = replayMoves(answer.moves ?? []);
  if (!moves.length) return NOT_ANSWERED;
  const rightMoves = listRightMoves(variant);
  const mistake = findFirstMistake(variant, moves);
  if (!mistake) return { score: 100, message: `All ${rightMoves.length} moves are right.` };

  const presenter = problemOf(variant.search).createPresenter(variant.search, conventions);
  const { index, right } = mistake;
  const credited = Math.max(
    followThrough(presenter, moves).filter(Boolean).length,
    countCommonMoves(moves, rightMoves),
  );
  const share = Math.max(
    credited / Math.max(moves.length, rightMoves.length),
    index / rightMoves.length,
  );
  const made = describeMoves(moves.slice(0, index + 1), presenter)[index];
  const later =
    moves.length > index + 1
      ? ` After that, ${plural(credited - index, 'move earns', 'moves earn')} credit.`
      : '';
  return {
    score: toPercent(share),
    message: `Move ${index + 1} of ${rightMoves.length} is ${made ? `“${made}”` : 'missing'}. It should be “${describeMove(right, presenter)}”.${later}`,
  };
};

/** Splits a student's queens into those that the one solution has, and the others. */
export function judgeQueens(
  search: QueensSearch,
  queens: readonly Square[] = [],
): { right: Square[]; wrong: Square[] } {
  const [solution] = listSolutions(search);
  // A result may have been edited by hand, so repeated queens and those off the board are ignored.
  const added = queens.filter(
    (queen, index) =>
      isOnBoard(queen, search.n) &&
      !includesSquare([...search.given, ...queens.slice(0, index)], queen),
  );
  const isRight = ([row, col]: Square) => solution[row] === col;
  return { right: added.filter(isRight), wrong: added.filter((queen) => !isRight(queen)) };
}

const scoreCompletion: Scorer = ({ search }, { queens }, conventions) => {
  const { right, wrong } = judgeQueens(search as QueensSearch, queens);
  const score = toPercent(right.length / Math.max(QUEENS_TO_ADD, right.length + wrong.length));
  if (score === 100) return { score, message: 'The position is completed.' };
  const firstWrong = wrong.length
    ? ` The solution has no queen at ${new Notation(search.n, conventions).square(wrong[0])}.`
    : '';
  return {
    score,
    message: `It has ${right.length} of the ${QUEENS_TO_ADD} queens to add.${firstWrong}`,
  };
};

const scoreCounts: Scorer = (variant, { counts: typed = {} }) => {
  if (!Object.values(typed).join('').trim()) return NOT_ANSWERED;
  const counts = listCounts(variant);
  const mistakes = counts.flatMap((count) => {
    const text = typed[count.name]?.trim();
    if (isRightCount(count, text)) return [];
    return `${count.name} should be ${count.value}, ${text ? `not ${quote(text)}` : 'and is blank'}`;
  });
  return {
    score: toPercent(1 - mistakes.length / counts.length),
    message: mistakes.length ? `The number of ${mistakes.join('; of ')}.` : 'Every count is right.',
  };
};

/** These score the kinds of question that need no program to be run. */
export const SCORERS = { trace: scoreTrace, complete: scoreCompletion, count: scoreCounts };

/** Every question has the same weight. If one has no score, the whole has none. */
export function combineScores(scores: readonly Score[]): Score {
  if (scores.length === 1) return scores[0];
  const total = scores.reduce((sum, { score }) => sum + (score ?? NaN), 0);
  const messages = scores.flatMap(({ score, message }, index) =>
    score === 100 ? [] : `Question ${index + 1}${score === null ? '' : ` (${score})`}: ${message}`,
  );
  return {
    score: Number.isNaN(total) ? null : toPercent(total / scores.length / 100),
    message: messages.join(' ') || `All ${scores.length} questions are right.`,
  };
}
