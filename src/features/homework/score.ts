import { plural } from '../../core/text/format.ts';
import { readInteger } from '../../core/text/read-integer.ts';
import { quote, resultOrError } from '../../core/user-error.ts';
import type { Notation } from '../../problems/queens/notation.ts';
import {
  attackingPairs,
  includesSquare,
  isOnBoard,
  sameSquare,
} from '../../problems/queens/rules/puzzle.ts';
import { describeAttack } from '../../problems/queens/sentences/puzzle.ts';
import type { RouteChange } from '../../shell/routing/route.ts';
import { listCounts } from './counts.ts';
import { describeMove, replayMoves } from './moves.ts';
import type { Variant } from './puzzles.ts';
import type { Answer } from './result.ts';

export interface Score {
  /**
   * The score is out of 100, since variants differ a little in length. Null if the result cannot be
   * marked.
   */
  score: number | null;
  message: string;
  /** The view of the search or the board that best explains the score. */
  route?: RouteChange;
}

type Scorer = (variant: Variant, answer: Answer, notation: Notation) => Score;

const percent = (right: number, all: number) => Math.round((100 * right) / all);

/** Moves count up to the first wrong one, since all later moves depend on it. */
const scoreTrace: Scorer = ({ search, events }, answer, notation) => {
  const { moves } = replayMoves(answer.moves ?? []);
  const expected = events.flatMap((event, index) =>
    event.type === 'place' || event.type === 'backtrack'
      ? { type: event.type, square: [event.row, event.col] as const, step: index + 1 }
      : [],
  );
  const firstWrong = expected.findIndex(
    ({ square }, index) => !moves[index] || !sameSquare(moves[index].square, square),
  );
  if (firstWrong < 0)
    return {
      score: 100,
      message: `All ${expected.length} moves are right.`,
      route: { ...search, step: events.length },
    };
  const made = moves[firstWrong]
    ? `is “${describeMove(moves[firstWrong], notation)}”`
    : 'is missing';
  return {
    score: percent(firstWrong, expected.length),
    message: `Move ${firstWrong + 1} of ${expected.length} ${made}. It should be “${describeMove(expected[firstWrong], notation)}”.`,
    route: { ...search, step: expected[firstWrong].step },
  };
};

/** The score is all or nothing, since queens that lead to no solution are not partly right. */
const scoreCompletion: Scorer = ({ search }, { queens = [] }, notation) => {
  const { n, given } = search;
  // A result may have been edited by hand, so repeated queens and those off the board are ignored.
  const added = queens.filter(
    (queen, index) =>
      isOnBoard(queen, n) && !includesSquare([...given, ...queens.slice(0, index)], queen),
  );
  const all = [...given, ...added];
  const pair = attackingPairs(all).next().value;
  const route = { n, given: all, mode: 'hand' } as const;
  if (pair)
    return { score: 0, message: `It is not a solution: ${describeAttack(pair, notation)}.`, route };
  if (all.length < n)
    return { score: 0, message: `It needs ${plural(n - all.length, 'more queen')}.`, route };
  return { score: 100, message: 'The position is completed.', route };
};

const scoreCounts: Scorer = (variant, { counts: typed = {} }) => {
  const counts = listCounts(variant);
  const mistakes = counts.flatMap(({ name, value }) => {
    const text = typed[name]?.trim();
    if (text && resultOrError(() => readInteger(text, name)) === value) return [];
    return `${name} should be ${value}, ${text ? `not ${quote(text)}` : 'and is blank'}`;
  });
  return {
    score: percent(counts.length - mistakes.length, counts.length),
    message: mistakes.length ? `The number of ${mistakes.join('; of ')}.` : 'Every count is right.',
    route: { ...variant.search, step: variant.events.length },
  };
};

/** These score the kinds of homework that need no program to be run. */
export const SCORERS = { trace: scoreTrace, complete: scoreCompletion, count: scoreCounts };
