import fc from 'fast-check';
import { expect, test } from 'vitest';
import { applyChange, needsHistoryEntry } from '../../src/shell/routing/route-changes.ts';
import { readLink } from '../../src/shell/routing/read-link.ts';
import { writeLink } from '../../src/shell/routing/write-link.ts';
import { FILLS, Notation, NUMBERINGS, ORIGINS } from '../../src/problems/queens/notation.ts';
import { puzzles, SEED } from './support.ts';

const linkOf = (fragment) => readLink(fragment).link;

test.each([
  ['step=1095', { strategy: 'forward' }, 'strategy=forward', true],
  ['step=1095', { n: 6 }, 'n=6', true],
  ['step=1095', { goal: 'first' }, 'goal=first', true],
  ['step=1095', { numbering: '1' }, 'step=1095&numbering=1', false],
  ['step=1095', { layout: 'present' }, 'step=1095&layout=present', false],
  ['n=6&from=100&to=150', { step: 1027 }, 'n=6&step=1027', true],
  ['n=6&from=100&to=150', { step: 120 }, 'n=6&step=120&from=100&to=150', false],
  ['step=2&beat=1', { code: 'java' }, 'step=2&beat=1&code=java', false],
  ['step=2&beat=1', { n: 6 }, 'n=6', true],
  ['step=2&beat=1', { step: 5 }, 'step=5', false],
  ['mode=hand', { given: [[0, 1]] }, 'mode=hand&given=0.1', false],
  ['mode=hand&blocked=0.1', { given: [[0, 1]], blocked: [] }, 'mode=hand&given=0.1', true],
  ['mode=hand&given=0.1,1.3', { given: [] }, 'mode=hand', true],
  ['view=solutions&solution=50', { n: 9 }, 'view=solutions&n=9', true],
])('#%s with %j gives #%s; Back undoes it: %s', (fragment, change, result, enters) => {
  const route = applyChange(linkOf(fragment), change);
  expect([writeLink(route), needsHistoryEntry(linkOf(fragment), route)]).toEqual([result, enters]);
});

test('given queens and blocks keep their names through any change of conventions', () => {
  const drawing = fc.record({
    origin: fc.constantFrom(...ORIGINS),
    fill: fc.constantFrom(...FILLS),
  });
  const namesIn = (route) =>
    [route.given, route.blocked].map(
      (squares) => new Set(squares.map(new Notation(route.n, route).square)),
    );
  fc.assert(
    fc.property(
      puzzles(8),
      fc.constantFrom(...NUMBERINGS),
      drawing,
      drawing,
      (puzzle, numbering, from, to) => {
        const before = { ...linkOf(''), ...puzzle, numbering, ...from };
        expect(namesIn(applyChange(before, to))).toEqual(namesIn(before));
      },
    ),
    { seed: SEED },
  );
});
