import { expect, test } from 'vitest';
import { UserError } from '../../src/core/user-error.ts';
import { queenscope } from '../cli/queenscope.ts';
import { createSearch, traceOfEvents } from '../unit/support.ts';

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

test('a recording stops at ten million steps, with a message, and stays usable', () => {
  const events = (function* () {
    for (;;) {
      yield { type: 'place', row: 0, col: 0 };
      for (let checks = 0; checks < 98; checks++)
        yield { type: 'check', row: 1, col: 2, safe: true };
      yield { type: 'backtrack', row: 0, col: 0 };
    }
  })();
  const trace = traceOfEvents(createSearch({ n: 4 }), events);
  expect(() => trace.extend()).toThrow(UserError);
  expect(() => trace.extend()).toThrow('It stops at 10,000,000 steps');
  expect([trace.total, trace.lastKnownStep]).toEqual([undefined, 10_000_000]);
  expect(trace.at(10_000_000).counters).toMatchObject({ placements: 100_000, checks: 9_800_000 });
});
