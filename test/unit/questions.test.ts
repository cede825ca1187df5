import { describe, expect, test } from 'vitest';
import { findNextQuestion } from '../../src/features/explore/predict/questions.ts';
import { counted, STRATEGY_IDS } from './support.ts';

function questionsOf(trace, last = trace.total) {
  const asked = [];
  for (let question; (question = findNextQuestion(trace, question?.answerStep ?? 0, last, asked));)
    asked.push(question);
  return asked;
}

describe.each(STRATEGY_IDS)('%s', (strategy) => {
  const trace = counted({ n: 5, strategy });
  const questions = questionsOf(trace);

  test('each answer is what then happens', () => {
    for (const { kind, answerStep, parts } of questions) {
      const { event } = trace.at(answerStep);
      const square = [event.row, event.col];
      for (const { asks, squares } of parts) {
        if (asks === 'attacker' && event.safe) expect(squares).toEqual([]);
        else if (asks === 'attacker') expect(squares).toContainEqual(event.by);
        else if (asks === 'unsupported') expect(squares).toEqual(event.removed);
        else if (asks === 'leastConstraining') {
          const best = event.options.filter(
            (_, at) => event.scores[at] === Math.max(...event.scores),
          );
          expect(squares).toEqual(best.map((col) => [event.row, col]));
        } else if (asks !== 'resumption') expect([event.type, squares]).toEqual([kind, [square]]);
        else {
          const next = answerStep < trace.total && trace.at(answerStep + 1).event;
          expect(squares).toEqual(next?.row === event.row ? [[next.row, next.col]] : []);
        }
      }
    }
    expect(questions.map(({ kind }) => kind)).toEqual(
      expect.arrayContaining(['place', strategy === 'arc' ? 'revise' : 'backtrack']),
    );
  });

  test('a square that was just the answer is not asked about next', () => {
    questions.slice(1).forEach(({ kind, square }, index) => {
      const answers = questions[index].parts.flatMap(({ squares }) => squares);
      if (kind !== 'backtrack') expect(answers).not.toContainEqual(square);
    });
  });

  test.each([4, 6, 8])('no fixed guess does well on the way to a solution, n = %i', (n) => {
    const search = counted({ n, strategy, goal: 'first' });
    const parts = questionsOf(search, Math.min(search.total, 1500)).flatMap(({ parts }) => parts);
    for (const asks of ['attacker', 'resumption']) {
      const ofKind = parts.filter((part) => part.asks === asks);
      const byButton = ofKind.filter(({ squares }) => !squares.length).length;
      expect(Math.abs(2 * byButton - ofKind.length), asks).toBeLessThanOrEqual(
        Math.max(2, ofKind.length / 3),
      );
    }
    expect(parts.length).toBeGreaterThan(4);
  });
});

test('min-conflicts asks where the picked queen may go, and takes any of its best squares', () => {
  const trace = counted({ strategy: 'minconflicts', goal: 'first' });
  const [{ step, parts }] = questionsOf(trace, trace.total);
  const { row, counts } = trace.at(step).event;
  const best = [...counts.keys()].filter((col) => counts[col] === Math.min(...counts));
  expect(best).toHaveLength(2);
  expect(parts).toEqual([{ asks: 'leastAttacked', squares: best.map((col) => [row, col]) }]);
});
