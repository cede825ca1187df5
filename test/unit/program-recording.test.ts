import fc from 'fast-check';
import { expect, test } from 'vitest';
import { gradeWork } from '../../src/features/grading/grade-work.ts';
import { compareOutput } from '../../src/features/grading/outputs/compare-lines.ts';
import { Replayer } from '../../src/features/grading/recording/replayer.ts';
import { getVariable } from '../../src/features/grading/recording/state.ts';
import { formatValue } from '../../src/features/grading/recording/values.ts';
import { showMoment } from '../../src/features/lab/calls/moment.ts';
import { drawCalls, openCalls, sentencesOf, stepThrough } from './call-explorer.ts';
import { runProgram } from './run-program.ts';
import { SEED } from './support.ts';

const VERSION_1 = {
  version: 1,
  language: 'python',
  source: 'seen = []\ndef go(n):\n    seen.append(n)\n    return n and go(n - 1)\nprint(go(1))',
  input: '',
  seconds: 10,
  output: '0\n',
  asides: [],
  log: [
    '[[6,1],[9,1,"list","list",[]],[8,0,"seen",[1]],[6,5],[0,"go",["n"],2,4],[1,5,0,1],[6,3]]',
    '[[10,1,0,0,1],[6,4],[1,4,0,0],[6,3],[10,1,1,0,0],[6,4],[2,4,0],[2,4,0],[12,2]]',
  ],
  ending: { cause: 'finished' },
};

test('version 1 of a recording opens', () => {
  const calls = openCalls(VERSION_1);
  expect(drawCalls(calls)).toBe('go(1)→0[go(0)→0]');
  expect(sentencesOf(calls).slice(-3, -1)).toEqual([
    '`go(1)` returns `0`. It leaves changed: `seen` from `[]` to `[1, 0]`.',
    'It prints “0”.',
  ]);
});

test.each([
  [{ version: 2 }, 'a later version'],
  [{ log: ['[[2,1]]'] }, 'damaged'],
  [{ log: ['[[1,1,'] }, 'damaged'],
])('a recording with %j is refused', (change, message) => {
  expect(gradeWork({ ...VERSION_1, ...change }, { goal: 'all' }).marks).toMatchObject({
    verdict: 'unsure',
    message: expect.stringContaining(message),
  });
});

const CHANGES = [
  'a.push(i)',
  'a.pop()',
  'a.shift()',
  'a.reverse()',
  'a.splice(1, 1, i, i)',
  'a = [...a, i]',
  'g[i % 2][0] = i',
  'g.reverse()',
  'g[1] = [i]',
  's.add(i % 3)',
  's.delete(i % 3)',
  'm.set(i % 3, [i])',
  'm.delete(0)',
];

test('the recorded state is the real one, after any changes', () =>
  fc.assert(
    fc.asyncProperty(
      fc.array(fc.constantFrom(...CHANGES), { minLength: 1, maxLength: 8 }),
      async (changes) => {
        const recording = await runProgram(
          `let a = [1, 2], g = [[0], [0]], s = new Set(), m = new Map();
const list = (x) => Array.isArray(x) ? '[' + x.map(list).join(', ') + ']' : x;
for (let i = 0; i < 40; i++) {
  ${changes.join(';\n')};
  console.log(list(a), list(g), '{' + [...s].join(', ') + '}', '{' + [...m].map(([k, v]) => k + ': ' + list(v)).join(', ') + '}');
  a.length = Math.min(a.length, 9);
}`,
          { kind: 'javascript' },
        );
        const calls = openCalls(recording);
        let printed = 0;
        for (const line of recording.output.trimEnd().split('\n')) {
          const { stack, heap } = calls.replayer.stateAt(
            calls.findPrint((printed += line.length + 1)),
          );
          expect(
            [...'agsm']
              .map((name) => formatValue(getVariable(stack[0], name), heap, 'javascript'))
              .join(' '),
          ).toBe(line);
        }
      },
    ),
    { seed: SEED, numRuns: 12 },
  ));

const SUBSETS = `const path = [];
function isLast(i) {
  return i === N;
}
function go(i) {
  if (isLast(i)) return;
  path.push(i);
  go(i + 1);
  path.pop();
  go(i + 1);
}
go(0);`;
const subsets = (n) => runProgram(SUBSETS.replace('N', n), { kind: 'javascript' });

test('a seek gives the same state as a replay from the start', async () => {
  const replayer = new Replayer(await subsets(9));
  expect(replayer.timeline.checkpoints.length).toBeGreaterThan(3);
  for (const { moment, state } of replayer.replay())
    if (moment % 97 === 0) expect(replayer.stateAt(moment)).toEqual(state);
});

test('line by line goes into helpers, and a breakpoint stops there', async () => {
  const recording = await subsets(1);
  const lines = stepThrough(openCalls(recording, { stepping: 'lines' }), ({ line }) => line);
  expect(lines.slice(1, 9)).toEqual([1, 12, 6, 3, 7, 8, 6, 3]);

  const calls = openCalls(recording, { breakpoints: [3] });
  const { step, beat } = calls.nextBreakpoint(
    { step: 0, beat: 0 },
    { step: calls.lastKnownStep, beat: 0 },
  );
  calls.player.seek(step, beat);
  expect(showMoment(calls).layout.stack.map(({ title }) => title)).toEqual([
    'top level',
    'go(i=0)',
    'isLast(i=0)',
  ]);
});

test('a cell that has just come or gone is marked', async () => {
  const cells = stepThrough(
    openCalls(await subsets(1)),
    (calls) => showMoment(calls).layout.collections[0]?.rows[0].cells,
  );
  expect([cells[2], cells[5]]).toEqual(
    ['changed', 'removed'].map((change) => [{ text: '0', label: '0', change }]),
  );
});

test('a long run has every call, and says where its lines end', async () => {
  const recording = await subsets(15);
  const { marks, program } = gradeWork(recording, { goal: 'all' }, { withPlayback: true });
  expect([marks.calls, marks.depth, program.timeline.omitted.has('lines')]).toEqual([
    2 ** 16 - 1,
    16,
    true,
  ]);
  const calls = openCalls(recording);
  calls.player.seek(calls.lastKnownStep - 40);
  const { collections, stack } = showMoment(calls).layout;
  expect(
    collections[0].rows[0].cells.filter(({ change }) => change !== 'removed').length,
  ).toBeLessThan(stack.length - 10);
});

test.each([
  ['\ufeffa  b \r\n\r\nc\u00a0d', 'a b\nc d', {}],
  ['\u001b[31ma\u001b[0m', 'a', {}],
  ['a\na\nb', 'a\nb\na', { misplaced: 'b' }],
  ['a\nx\na', 'a\nb', { extra: ['x'], repeated: ['a'], missing: ['b'] }],
  ['A', 'a', { extra: ['A'], missing: ['a'] }],
])('%j is compared with %j', (output, expected, differences) => {
  const { extra, repeated, missing, misplaced } = compareOutput(output, [], expected, false);
  const texts = ({ lines }) => lines.map(({ text }) => text);
  expect({
    extra: texts(extra),
    repeated: texts(repeated),
    missing: texts(missing),
    misplaced: misplaced?.text,
  }).toEqual({ extra: [], repeated: [], missing: [], ...differences });
});
