import { expect, test } from 'vitest';
import { queenscope } from './queenscope.ts';

test.each([
  ['solve 2 --problem subsets', '', '{A, B}\n{A}\n{B}\n{}\n4 solutions\n'],
  ['solve --problem subsets --input - --format list', 'x y', 'x y\nx\ny\n\n'],
  [
    'solve --problem permutations --input - --format list --first',
    'New York, Rome',
    'New York, Rome\n',
  ],
  [
    'solve --problem permutations --input - --format json',
    '1\r\n2\r\n',
    '[\n  ["1", "2"],\n  ["2", "1"]\n]\n',
  ],
  ['solve --input - --format list', '. Q . .\n. . . .\n. . . .\n. . . .', '1 3 0 2\n'],
  [
    'trace 2 --problem permutations --from 3 --steps 1',
    '',
    '     3  A is already in position 0, so it cannot go in position 1.\n',
  ],
  [
    'trace 2 --problem permutations --from 7 --steps 1 --json',
    '',
    '{"step":7,"type":"backtrack","position":1,"index":1,"item":"B"}\n',
  ],
])('%s', (line, input, stdout) =>
  expect(queenscope(line, input)).toMatchObject({ status: 0, stdout }),
);

test('stats names the problem, and counts a range of sizes', () => {
  expect(JSON.parse(queenscope('stats 3..4 --problem permutations --json').stdout)).toMatchObject([
    { problem: 'permutations', n: 3, nodes: 16, solutions: 6 },
    { problem: 'permutations', n: 4, nodes: 65, solutions: 24 },
  ]);
});

test('figure draws the state and the tree', () => {
  expect(queenscope('figure --problem subsets --of state').stdout).toContain('Subset at step 4');
  expect(queenscope('figure --problem subsets --of tree --format tikz').stdout).toContain(
    '\\{A, B, C\\}',
  );
});

test.each([
  ['solve --problem knights', '', 'Choose one of: queens, subsets, permutations'],
  ['solve 10 --problem permutations', '', 'limited to n ≤ 9'],
  ['solve 2 --problem subsets --input -', 'a b c', 'the number of items in the input is 3'],
  ['solve --problem subsets --input -', '', 'There are no items'],
  ['solve --problem subsets --input -', 'a '.repeat(40_000), '64 KiB'],
  ['solve --problem subsets --format matrix', '', 'one of text, list, json'],
  ['solve --problem subsets --board -', '', '--board is only for the queens'],
  ['trace --problem subsets --numbering 1', '', '--numbering is only for the queens'],
  ['stats --problem subsets --classes', '', '--classes is only for the queens'],
  ['stats 2..4 --problem subsets --input -', 'a b', 'cannot go with a range'],
])('%s is refused', (line, input, message) =>
  expect(queenscope(line, input)).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining(message),
  }),
);
