import { execSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { csvParse } from 'd3-dsv';
import { afterAll, expect, test } from 'vitest';
import { CLI, queenscope } from './queenscope.ts';

const folder = mkdtempSync(join(tmpdir(), 'check-'));
afterAll(() => rmSync(folder, { recursive: true }));

function file(name, content) {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

const BOTH = 'Enter n: 4\n[1, 3, 0, 2]\n[2, 0, 3, 1]\nTotal: 2\n';
const right = file('right.txt', BOTH);
const one = file('one.txt', '[1, 3, 0, 2]');
const wrong = file('wrong.txt', '[1, 3, 0, 2]\n[1, 3, 0, 2]\n[0, 1, 3, 2]');
const marksOf = (line, input) => JSON.parse(queenscope(`check ${line} --json`, input).stdout);

test('a right output exits 0, from a file or a pipe', () => {
  const said =
    'right, n = 4, 2 valid, 0 invalid, 0 missing. Your program is right: it finds both solutions of the 4 × 4 board.\n';
  expect(queenscope(`check ${right}`)).toMatchObject({ status: 0, stdout: `${right}: ${said}` });
  expect(queenscope('check -', BOTH)).toMatchObject({ status: 0, stdout: `-: ${said}` });
});

test('one solution is partial, unless one is all that is asked for', () => {
  expect(queenscope(`check ${one}`).status).toBe(1);
  expect(marksOf(one)).toMatchObject([{ verdict: 'partial', valid: 1, missing: 1 }]);
  expect(queenscope(`check ${one} --first`).status).toBe(0);
});

test('--size holds a file to that size', () => {
  expect(marksOf(`${right} --size 5`)).toMatchObject([
    { n: 5, verdict: 'wrong', valid: 0, invalid: 2, missing: 10 },
  ]);
});

test('a bad file does not stop the others', () => {
  const files = [
    join(folder, 'absent.txt'),
    folder,
    file('empty.txt', ''),
    file('picture.png', Buffer.from([0x89, 0x50, 0x4e, 0x47, 0, 0xff, 0xfe, 1])),
    file('utf16.txt', Buffer.from(`\ufeff${BOTH.replaceAll('\n', '\r\n')}`, 'utf16le')),
  ].join(' ');
  expect(queenscope(`check ${files}`)).toMatchObject({ status: 1, stderr: '' });
  expect(marksOf(files).map(({ verdict }) => verdict)).toEqual([
    ...['unsure', 'unsure', 'failed', 'unsure'],
    'right',
  ]);
});

test('the CSV has the columns of the JSON, and no formula', () => {
  const rows = csvParse(queenscope(`check ${wrong} =1+1 --csv`).stdout);
  expect(rows.columns.join()).toBe(
    'file,n,verdict,valid,invalid,repeated,missing,first_wrong,message,calls,depth,hints',
  );
  expect(Object.keys(marksOf(wrong)[0])).toEqual(rows.columns);
  expect(rows[0]).toMatchObject({ verdict: 'wrong', valid: '1', invalid: '1', repeated: '1' });
  expect(rows[0].first_wrong).toContain('row 1, column 1');
  expect(rows[1].file).toBe("'=1+1");
});

test('a program is not run', () => {
  const [marks] = marksOf('-', 'def solve(n):\n    print([1, 3, 0, 2])\n\nsolve(4)\n');
  expect(marks).toMatchObject({ verdict: 'unsure', message: expect.stringContaining('Record it') });
});

test.each(['solve 6', 'solve 6 --format matrix', 'trace 6 --json --strategy forward'])(
  'what `%s` prints is right',
  (command) => {
    const printed = execSync(`node ${CLI} ${command} | node ${CLI} check -`, { encoding: 'utf8' });
    expect(printed).toContain('right, n = 6, 4 valid');
  },
);

test.each([
  ['', 'FILE'],
  [' - -', 'only once'],
  [' - --size 0', '--size'],
  [' - --json --csv', '--csv'],
  [' x'.repeat(501), '500 files'],
])('bad arguments exit 2: %#', (line, cause) => {
  expect(queenscope(`check${line}`)).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining(cause),
  });
});

test('an expected output judges the work of any problem', () => {
  const expected = file('expected.txt', 'AB\r\nBA\r\n');
  const outputs = ['AB\nBA', 'BA\nAB', 'AB', 'AB\nAA\nAB'].map((text, at) =>
    file(`${at}.txt`, text),
  );
  const verdicts = (flags) =>
    marksOf(`${outputs.join(' ')} --expected ${expected}${flags}`).map(({ verdict }) => verdict);
  expect(verdicts('')).toEqual(['right', 'wrong', 'partial', 'wrong']);
  expect(verdicts(' --any-order')).toEqual(['right', 'right', 'partial', 'wrong']);
  expect(queenscope(`check ${outputs[3]} --expected ${expected}`).stdout).toContain(
    'wrong, 1 matching, 1 extra, 1 repeated, 1 missing. The line “AA” is not expected. It never prints “BA”.',
  );
  expect(queenscope(`check ${right} --expected ${file('blank.txt', ' ')}`)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('is empty'),
  });
});
