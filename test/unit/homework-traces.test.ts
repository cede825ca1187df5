import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  explainMistake,
  findFirstMistake,
  followThrough,
} from '../../src/features/homework/judge-trace.ts';
import {
  describeMoves,
  followPath,
  getMovesForPick,
  listChoices,
  listRightMoves,
  replayMoves,
} from '../../src/features/homework/moves.ts';
import { hasTraceEnded } from '../../src/features/homework/progress.ts';
import { SCORERS } from '../../src/features/homework/score.ts';
import { createVariant } from '../../src/features/homework/variant.ts';
import { problemOf } from '../../src/problems/index.ts';
import { DEFAULT_CONVENTIONS, Notation } from '../../src/problems/queens/notation.ts';
import { ALL_CHOICES, CLASS, questionOf } from './homework-questions.ts';

const score = (variant, moves) => SCORERS.trace(variant, { moves }, DEFAULT_CONVENTIONS);
const presenterOf = ({ search }) => problemOf(search).createPresenter(search);
const movesOf = (variant) => listRightMoves(variant).map(({ move }) => move);

describe.each(ALL_CHOICES.filter(({ kind }) => kind === 'trace'))(
  '$problem, $n, $method',
  (choices) => {
    const variants = CLASS.slice(0, 3).map((name) => createVariant(questionOf(choices), name));

    test('a right trace can be entered, ends at its last move, and gets full marks', () => {
      for (const variant of variants) {
        const [moves, presenter] = [movesOf(variant), presenterOf(variant)];
        expect(score(variant, moves).score).toBe(100);
        expect(followThrough(presenter, replayMoves(moves).moves)).not.toContain(false);
        expect(hasTraceEnded(variant, { moves })).toBe(true);
        for (const [at, { type, move }] of listRightMoves(variant).entries()) {
          expect(hasTraceEnded(variant, { moves: moves.slice(0, at) })).toBe(false);
          if (type !== 'place' || choices.problem === 'queens') continue;
          const { offered } = listChoices(
            presenter,
            followPath(presenter, replayMoves(moves.slice(0, at)).path),
          );
          expect(offered).toContainEqual({ move, obstacle: undefined });
        }
      }
    });

    test('one slip anywhere costs little, the bare solution earns little, and an empty trace gets nothing', () => {
      for (const variant of variants) {
        const moves = movesOf(variant);
        const slip = [77, 0];
        for (const at of moves.keys())
          for (const slipped of [
            moves.with(at, slip),
            moves.toSpliced(at, 1),
            moves.toSpliced(at, 0, slip, slip),
          ]) {
            expect(score(variant, slipped).score).toBeGreaterThanOrEqual(80);
            expect(score(variant, slipped).score).toBeLessThan(100);
          }
        expect(score(variant, replayMoves(moves).path).score).toBeLessThan(60);
        expect(score(variant, [])).toMatchObject({
          score: 0,
          message: 'This question is not answered.',
        });
      }
    });

    test('any moves at all get a score and an explanation', () => {
      const [variant] = variants;
      const right = movesOf(variant);
      const move = fc.oneof(fc.constantFrom(...right), fc.tuple(fc.nat(12), fc.nat(9)));
      fc.assert(
        fc.property(fc.nat(right.length - 1), fc.array(move, { maxLength: 30 }), (start, rest) => {
          const moves = [...right.slice(0, start), ...rest];
          const marks = score(variant, moves);
          expect(marks.score).toBeGreaterThanOrEqual(Math.floor((100 * start) / right.length));
          expect(marks.message).not.toMatch(/undefined|NaN|-\d/);
          expect(describeMoves(replayMoves(moves).moves, presenterOf(variant)).join()).not.toMatch(
            /undefined|NaN/,
          );
          const mistake = findFirstMistake(variant, replayMoves(moves).moves);
          if (mistake)
            expect(explainMistake(variant, presenterOf(variant), mistake)).not.toMatch(
              /undefined|NaN/,
            );
        }),
        { seed: 1, numRuns: 15 },
      );
    });
  },
);

function createFourQueens() {
  const search = problemOf({}).createSearch({ n: 4, goal: 'first' });
  return { search, events: [...problemOf({}).runSolver(search)] };
}

const readSquares = (text) => text.split(' ').map((square) => [...square].map(Number));

test('a student who overlooks one attack, and searches rightly from there, loses only that move', () => {
  const variant = createFourQueens();
  // The second queen is attacked. From there (2, 3) is safe, and then the last row has no square.
  const moves = [...readSquares('00 11 23 23 11'), ...movesOf(variant).slice(1)];
  const marks = score(variant, moves);
  expect(followThrough(presenterOf(variant), replayMoves(moves).moves).indexOf(false, 2)).toBe(-1);
  expect(marks).toEqual({
    score: 94,
    message:
      'Move 2 of 12 is “place row 1, column 1”. It should be “place row 1, column 2”. After that, 14 moves earn credit.',
  });
  const mistake = findFirstMistake(variant, replayMoves(moves).moves);
  expect(explainMistake(variant, presenterOf(variant), mistake)).toMatch(
    /row 0, column 0.*diagonal/i,
  );
});

test('neither the bare solution nor a repeated branch earns a good mark', () => {
  const variant = createFourQueens();
  expect(score(variant, readSquares('01 13 20 32')).score).toBe(33);
  const firstBranch = movesOf(variant).slice(0, 8);
  expect(score(variant, new Array(20).fill(firstBranch).flat()).score).toBe(67);
});

test('a trace removes only the latest queen, and remembers the squares of open calls', () => {
  const { path: queens, tried } = replayMoves([
    [0, 0],
    [1, 2],
    [2, 4],
    [2, 4],
    [1, 2],
    [1, 3],
  ]);
  expect([queens, tried]).toEqual([
    [
      [0, 0],
      [1, 3],
    ],
    [[1, 2]],
  ]);
  expect(getMovesForPick(queens, [1, 4], new Notation(6))).toEqual([
    [1, 3],
    [1, 4],
  ]);
  expect(() => getMovesForPick(queens, [0, 0], new Notation(6))).toThrow(
    'row 1, column 3, must be removed first',
  );
});
