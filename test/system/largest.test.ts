import { expect, test } from 'vitest';
import { queenscope } from '../cli/queenscope.ts';

const stats = (flags) => JSON.parse(queenscope(`stats ${flags} --json`).stdout);

test('the largest whole searches find the solutions of OEIS A000170', { timeout: 900_000 }, () => {
  expect(stats('17..18')).toMatchObject([
    { solutions: 95_815_104 },
    { solutions: 666_090_624, steps: 1_175_993_349_210 },
  ]);
});

test('the first solution takes 44 million checks at n = 29, and 1.7 billion at n = 30', () => {
  expect(stats('29..30 --first').map(({ checks }) => checks.toPrecision(2))).toEqual([
    '4.4e+7',
    '1.7e+9',
  ]);
});
