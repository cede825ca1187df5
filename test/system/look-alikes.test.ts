import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { gradeWork } from '../../src/features/grading/grade-work.ts';
import { runProgram } from '../unit/run-program.ts';

const FOLDER = 'test/fixtures/look-alikes';

async function grade(source, kind = 'python') {
  const { guess, marks } = gradeWork(await runProgram(source, { kind }), { goal: 'all' });
  return [guess.isQueens, marks.verdict, marks.hints];
}

const gradeFile = (path) =>
  grade(readFileSync(`${FOLDER}/${path}`, 'utf8'), path.endsWith('.js') ? 'javascript' : 'python');

// Each of these right programs compares two differences or sums, as a test of the diagonals does.
test.each(readdirSync(`${FOLDER}/distant`))('%s is not taken for a queens solver', async (file) => {
  expect(await gradeFile(`distant/${file}`)).toEqual([false, 'unsure', '']);
});

test.each(readdirSync(`${FOLDER}/close`))('%s may get a board, but no verdict', async (file) => {
  const [, verdict, hints] = await gradeFile(`close/${file}`);
  expect([verdict, hints]).toEqual(['unsure', '']);
});

const unnamedSolver = (attacks) => `
n = 6
p = []
def go(r):
    if r == n:
        print(p)
        return
    for c in range(n):
        if not any(${attacks} for i in range(r)):
            p.append(c)
            go(r + 1)
            p.pop()
go(0)`;

test.each([
  ['p[i] == c or abs(p[i] - c) == r - i', 'right'],
  ['p[i] == c or p[i] - c == r - i', 'wrong'],
  ['abs(p[i] - c) == r - i', 'wrong'],
])('a solver that never says “queen” and tests %s is %s', async (attacks, verdict) => {
  expect(await grade(unnamedSolver(attacks))).toEqual([true, verdict, '']);
});

test('an unknown bug is wrong once the program or the user names the problem', async () => {
  const source = unnamedSolver('p[i] == c or (abs(p[i] - c) == r - i and i != 2)');
  const recording = await runProgram(source, { kind: 'python' });
  expect(gradeWork(recording, { goal: 'all' }).marks).toMatchObject({
    verdict: 'unsure',
    message: expect.stringContaining('write “queens” in a comment'),
  });
  expect(gradeWork(recording, { goal: 'all', size: 6 }).marks.verdict).toBe('wrong');
  expect(await grade(`# queens${source}`)).toEqual([true, 'wrong', '']);
});

test('a solver with sets and an unknown bug keeps its board', async () => {
  const source = `
n = 8
cols, down, up, p = set(), set(), set(), []
def go(r):
    if r == n:
        print(p)
        return
    for c in range(n):
        if c in cols or abs(r - c) in down or r + c in up: continue
        cols.add(c); down.add(r - c); up.add(r + c); p.append(c)
        go(r + 1)
        cols.discard(c); down.discard(r - c); up.discard(r + c); p.pop()
go(0)`;
  expect(await grade(source)).toEqual([true, 'unsure', '']);
});

test('a program that acts as a known bug is right, with no blame, for its expected output', async () => {
  const recording = await runProgram(unnamedSolver('p[i] == c or p[i] - c == r - i'));
  expect(gradeWork(recording, { goal: 'all' }).notes.join()).toContain('The Lab guesses');
  const output = { text: recording.output, anyOrder: false };
  const grade = gradeWork(recording, { goal: 'all', output }, { withPlayback: true });
  expect(grade).toMatchObject({ marks: { verdict: 'right' }, guess: { isQueens: false } });
  expect([grade.cause, grade.playback]).toEqual([undefined, undefined]);
});

test('a variant of the queens is wrong only once a size says that the usual rules hold', async () => {
  const recording = await runProgram(readFileSync(`${FOLDER}/close/amazons.py`, 'utf8'));
  expect(gradeWork(recording, { goal: 'all' }).marks.message).toContain('choose the size');
  expect(gradeWork(recording, { goal: 'all', size: 10 }).marks.verdict).toBe('wrong');
});
