import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { text } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { scratchFolder } from '../system/scratch.ts';
import { CLI, queenscope } from './queenscope.ts';

test.each([
  [
    'board',
    '. Q . .\n. . . Q\nQ . . .\n. . Q .\n\n. . Q .\nQ . . .\n. . . Q\n. Q . .\n\n2 solutions\n',
    '',
  ],
  [
    'matrix',
    '0 1 0 0\n0 0 0 1\n1 0 0 0\n0 0 1 0\n\n0 0 1 0\n1 0 0 0\n0 0 0 1\n0 1 0 0\n\n2 solutions\n',
    '',
  ],
  ['list', '1 3 0 2\n2 0 3 1\n', '2 solutions\n'],
  ['json', '[\n  [1, 3, 0, 2],\n  [2, 0, 3, 1]\n]\n', '2 solutions\n'],
])('solve --format %s', (format, stdout, stderr) => {
  expect(queenscope(`solve 4 --format ${format}`)).toMatchObject({ status: 0, stdout, stderr });
});

test('solve stops at a limit, at the first solution, and when there is none', () => {
  expect(JSON.parse(queenscope('solve 18 --limit 3 --format json').stdout)).toHaveLength(3);
  expect(queenscope('solve --first --format list').stdout).toBe('0 4 7 5 2 6 1 3\n');
  expect(queenscope('solve 3 --format json')).toMatchObject({
    stdout: '[]\n',
    stderr: '0 solutions\n',
  });
});

test('--board completes a puzzle, and numbers a full board', () => {
  expect(queenscope('solve --board - --format list', 'b4 d5').stderr).toBe('2 solutions\n');
  expect(queenscope('solve --board test/fixtures/boards/dots.txt').stderr).toContain(
    'solution 5 of 10',
  );
});

test('trace starts at any step', () => {
  expect(JSON.parse(queenscope('trace --from 1095 --steps 1 --json').stdout)).toEqual({
    step: 1095,
    type: 'solution',
    number: 1,
    queens: [0, 4, 7, 5, 2, 6, 1, 3],
  });
  expect(JSON.parse(queenscope('trace 16 --from 20319837772 --json').stdout)).toEqual({
    step: 20319837772,
    type: 'backtrack',
    row: 0,
    col: 15,
  });
  expect(queenscope('trace 4').stdout.trimEnd().split('\n')).toHaveLength(94 + 1);
});

test('stats gives a row per size', () => {
  expect(JSON.parse(queenscope('stats 7..8 --json --classes').stdout)).toMatchObject([
    { n: 7, solutions: 40, classes: 6 },
    {
      n: 8,
      steps: 19924,
      checks: 15720,
      placements: 2056,
      backtracks: 2056,
      nodes: 2057,
      classes: 12,
    },
  ]);
  expect(queenscope('stats 4 --csv').stdout).toMatch(
    /^n,strategy,goal,steps,.*\n4,backtrack,all,94,/,
  );
});

test('counting on worker threads gives the published figures', () => {
  const [forward] = JSON.parse(queenscope('stats 13 --strategy fewest --json').stdout);
  const [first] = JSON.parse(queenscope('stats 16 --first --json').stdout);
  expect([forward.solutions, first.checks]).toEqual([73712, 160712]);
});

test.each(['board', 'tree'])('figure --of %s', async (subject) => {
  await expect(
    queenscope(`figure 4 --of ${subject} --step 36 --format svg`).stdout,
  ).toMatchFileSnapshot(`../fixtures/figures/${subject}.svg`);
});

test('a board at the last step shows the solutions, as the page does', () => {
  expect(queenscope('figure 4 --of board --step 94').stdout).toContain('Both solutions');
  expect(queenscope('figure 4 --of board --step 93').stdout).not.toContain('Both solutions');
});

test('figure --levels counts each collapsed subtree, and --lens draws a tree of any size', () => {
  const top = queenscope('figure 8 --of tree --levels 1').stdout;
  const counts = (pattern) => [...top.matchAll(pattern)].map(([, count]) => Number(count));
  // The solutions of n = 8 by the column of the first queen.
  expect(counts(/>(\d+) solutions</g)).toEqual([4, 8, 16, 18, 18, 16, 8, 4]);
  expect(counts(/>(\d+) nodes</g).reduce((a, b) => a + b)).toBe(2057 - 1 - 8);
  expect(queenscope('figure 13 --of tree --lens --step 40000000').stdout).toContain('sample paths');
});

test.each([
  ['figure 8 --of tree --levels 0', 'from 1 up'],
  ['figure 8 --of tree --levels 5', '--levels 4 or less'],
  ['figure 10 --of tree', '--lens or --levels'],
  ['solve 0', '“0”'],
  ['solve 8.5', '“8.5”'],
  ['solve 19', 'n ≤ 18'],
  ['solve 33 --first', '1 to 32'],
  ['stats 4..12 --strategy brute', 'n ≤ 11'],
  ['stats 9..4', 'empty'],
  ['solve --strategy magic', '“magic”'],
  ['solve --format xml', 'xml'],
  ['solve --board missing.txt', 'no such file'],
  ['solve --board -', 'row 0, column 0 and at row 1, column 1 attack each other'],
  ['trace 4 --from 95', '0 to 94'],
  ['figure 4', '--of'],
  ['figure 12 --of tree', '2,500 nodes'],
  ['solve 4 --output missing/out.txt', 'no such folder'],
  ['dance', '“dance”'],
  ['--port 70000', '65,535'],
])('%s exits 2 with one line', (line, cause) => {
  const { status, stdout, stderr } = queenscope(line, 'Q...\n.Q..\n....\n....');
  expect([status, stdout]).toEqual([2, '']);
  expect(stderr.split('\n')).toEqual([expect.stringContaining(cause), '']);
});

test.each(['solve', 'trace'])('%s ends quietly when its reader has had enough', async (command) => {
  const child = spawn(process.execPath, [CLI, command, '18']);
  const [errors, exit] = [text(child.stderr), once(child, 'exit')];
  await once(child.stdout, 'data');
  child.stdout.destroy();
  expect([await errors, (await exit)[0]]).toEqual(['', 0]);
});

test.each(['solve 4', 'trace 4', 'stats 4..5', 'figure 4 --of tree --format tikz'])(
  '%s --output writes UTF-8 to a file, which a refusal leaves alone',
  (line) => {
    const file = `${scratchFolder()}/out`;
    writeFileSync(file, 'kept');
    expect(queenscope(`${line} --strategy magic --output ${file}`).status).toBe(2);
    expect(readFileSync(file, 'utf8')).toBe('kept');
    expect(queenscope(`${line} --output ${file}`).stdout).toBe('');
    expect(readFileSync(file, 'utf8')).toBe(queenscope(line).stdout);
  },
);

test('stats prints each row as it is finished', async () => {
  const child = spawn(process.execPath, [CLI, 'stats', '12..18', '--csv']);
  const [first] = await once(child.stdout, 'data');
  child.kill();
  expect(String(first)).toMatch(/^n,.*\n12,backtrack,all,/);
  expect(String(first)).not.toContain('\n18,');
});

test('a row or column with no free square is named, with no search', () => {
  const rows = (row) => new Array(31).fill(row).join('\n');
  const column = `${'.'.repeat(31)}#`;
  expect(queenscope('solve --first --board -', `${rows(column)}\n${column}`)).toMatchObject({
    status: 0,
    stdout: '0 solutions\n',
    stderr: 'There is no solution, since column 31 has no free square.\n',
  });
  expect(
    queenscope('stats --first --board -', `${rows('.'.repeat(32))}\n${'#'.repeat(32)}`),
  ).toMatchObject({ status: 2, stderr: expect.stringContaining('row 31 has no free square') });
});

test('a tree too large for a figure is refused with advice that works', () => {
  const { stderr } = queenscope('figure 14 --of tree');
  expect(queenscope('figure 14 --of tree').stderr).toBe(stderr);
  const [part] = /--from \d+ --to \d+/.exec(stderr);
  expect(queenscope(`figure 14 --of tree ${part}`).stdout).toContain('</svg>');
});

test('backjumping works in every command', () => {
  const run = (line) => queenscope(`${line} --strategy backjump`);
  expect(run('solve 8 --format json').stdout).toBe(queenscope('solve 8 --format json').stdout);
  expect(JSON.parse(run('stats 8 --json --classes').stdout)).toMatchObject([
    { checks: 13762, placements: 1947, classes: 12 },
  ]);
  expect(run('trace 6 --from 27 --steps 1').stdout).toContain('the search jumps back to row 3');
  expect(JSON.parse(run('trace 6 --from 27 --steps 1 --facts').stdout)).toMatchObject({
    type: 'backtrack',
    skipped: true,
    line: 'jump',
    returned: { rows: [0, 1, 2, 3] },
    jump: {
      from: 5,
      to: 3,
      untried: [
        [4, 4],
        [4, 5],
      ],
    },
  });
  expect(run('figure 6 --of tree').stdout).toContain('>jump<');
  expect(run('figure 6 --of tree --lens --step 28').stdout).toContain('never tried');
  expect(run('stats 13')).toMatchObject({ status: 2, stderr: expect.stringContaining('n ≤ 12') });
});

test('stats --estimate goes to n = 32, with an interval and a time', () => {
  const [small, large] = ['12', '32'].map(
    (n) => JSON.parse(queenscope(`stats ${n} --estimate --json`).stdout)[0],
  );
  expect([small.low < 856_189, small.high > 856_189]).toEqual([true, true]);
  expect(large.seconds).toBeGreaterThan(1e12);
  expect(queenscope('stats 20 --estimate').stdout).toMatch(
    /^n = 20: an estimated .*95% interval.*would take/,
  );
  for (const flags of ['--first', '--strategy backjump'])
    expect(queenscope(`stats 8 --estimate ${flags}`).status).toBe(2);
});

test('min-conflicts needs --first, and says when it gives up', () => {
  const local = '8 --strategy minconflicts';
  expect(queenscope(`solve ${local}`)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('--first'),
  });
  expect(queenscope(`solve ${local} --first`).stdout).toMatch(/1 solution\n$/);
  expect(queenscope(`solve ${local} --first --seed 94`).stderr).toContain('another seed');
  expect(queenscope(`stats ${local} --first`).stdout).toMatch(/moves.*\n.* 57 /);
  expect(queenscope(`figure ${local} --first --of tree`).stdout).toContain('attacking pairs');
});
