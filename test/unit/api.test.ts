import { expect, test } from 'vitest';
import * as api from '../../src/index.ts';

test('the package exports what it promises', () => {
  expect(Object.keys(api).sort()).toEqual([
    'Refusal',
    'count',
    'events',
    'seeker',
    'solutions',
    'strategies',
  ]);
  expect(api.events({ n: 4 }).next().value).toEqual({
    step: 1,
    type: 'check',
    row: 0,
    col: 0,
    safe: true,
  });
  expect([...api.solutions({ n: 4 })]).toEqual([
    [1, 3, 0, 2],
    [2, 0, 3, 1],
  ]);
  expect(api.count()).toMatchObject({ steps: 19924, solutions: 92 });
  expect(() => api.count({ n: 19 })).toThrow(api.Refusal);
});

test('a seeker is unharmed by what is done with its answers', () => {
  const seeker = api.seeker();
  seeker.at(1095).queens.fill(0);
  seeker.at(1095).event.queens.fill(0);
  expect(seeker.at(seeker.stepOfSolution(1))).toMatchObject({
    queens: [0, 4, 7, 5, 2, 6, 1, 3],
    event: { queens: [0, 4, 7, 5, 2, 6, 1, 3] },
  });
  expect(seeker.stepOfSolution(93)).toBeUndefined();
});
