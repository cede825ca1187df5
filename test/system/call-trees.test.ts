import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { gradeWork } from '../../src/features/grading/grade-work.ts';
import { joinFiles } from '../../src/features/grading/submissions/bundle.ts';
import { withoutNotebook } from '../../src/features/grading/submissions/languages.ts';
import { showMoment } from '../../src/features/lab/calls/moment.ts';
import { drawCalls, openCalls, sentencesOf, stepThrough } from '../unit/call-explorer.ts';
import { runProgram } from '../unit/run-program.ts';

const python = (text, options) => runProgram(text, { kind: 'python', ...options });
const node = (text, options) => runProgram(text, { kind: 'javascript', ...options });
const marksOf = (recording, output) => gradeWork(recording, { goal: 'all', output }).marks;

const FIB = 'fib(3)→2[fib(2)→1[fib(1)→1 fib(0)→0] fib(1)→1]';
const MEMO = 'fib(3)→2[fib(2)→1[fib(1)→1 fib(0)→0]]';

test.each([
  [python, 'fib = lambda n: n if n < 2 else fib(n - 1) + fib(n - 2)\nfib(3)', FIB],
  [
    python,
    'class S:\n  def fib(self, n):\n    return n if n < 2 else self.fib(n - 1) + self.fib(n - 2)\nS().fib(3)',
    FIB,
  ],
  [
    python,
    'from functools import cache\n@cache\ndef fib(n):\n  return n if n < 2 else fib(n - 1) + fib(n - 2)\nfib(3)',
    MEMO,
  ],
  [
    python,
    'def main():\n  def go(n):\n    if ok(n): go(n - 1)\n  go(1)\ndef ok(n): return n > 0\nmain()',
    'main()[go(1)[go(0)]]',
  ],
  [
    python,
    'def even(n): return n == 0 or odd(n - 1)\ndef odd(n): return n != 0 and even(n - 1)\neven(2)',
    'even(2)→True[odd(1)→True[even(0)→True]]',
  ],
  [
    python,
    'def go(s):\n  if len(s) == 1: yield s\n  else:\n    for c in "ab": yield from go(s + c)\nprint(*go(""))',
    "go('')[go('a') go('b')]",
  ],
  [python, 'def a(): return 1\ndef b(): return a() + 1\nb()', 'b()→2[a()→1]'],
  [
    python,
    'def f(n):\n  if not n: raise KeyError\n  f(n - 1)\ntry: f(1)\nexcept KeyError: pass',
    'f(1)→error[f(0)→error]',
  ],
  [python, 'def f(n):\n  return [1 // n] + f(n - 1)\nf(1)', 'f(1)[f(0)]'],
  [node, 'const fib = (n) => n < 2 ? n : fib(n - 1) + fib(n - 2);\nconst answer = fib(3);', FIB],
  [
    node,
    'class S { static fib(n) { return n < 2 ? n : this.fib(n - 1) + this.fib(n - 2); } }\nS.fib(3);',
    FIB,
  ],
  [
    node,
    'const memo = (f, m = {}) => (n) => (m[n] ??= f(n));\nconst fib = memo((n) => n < 2 ? n : fib(n - 1) + fib(n - 2));\nfib(3);',
    MEMO,
  ],
  [
    node,
    'function* go(s) {\n  if (s.length) yield s;\n  else for (const c of "ab") yield* go(s + c);\n}\nconsole.log(...go(""));',
    "go('')[go('a') go('b')]",
  ],
  [
    node,
    'async function go(n) {\n  await new Promise((r) => setTimeout(r, 5));\n  if (n) await go(n - 1);\n  return n;\n}\ngo(2);',
    'go(2)→2[go(1)→1[go(0)→0]]',
  ],
  [
    node,
    'function go(n) {\n  [1, 2].forEach((k) => k <= n && go(n - k));\n}\ngo(2);',
    'go(2)[go(1)[go(0)] go(0)]',
  ],
  [
    (text) => runProgram(text, { kind: 'typescript' }),
    'function fib(n: number): number {\n  return n < 2 ? n : fib(n - 1) + fib(n - 2);\n}\nfib(3);',
    FIB,
  ],
])('the tree has each call with its value: %#', async (run, text, tree) => {
  expect(drawCalls(openCalls(await run(text)))).toBe(tree);
});

test('generators that take turns are not recursive', async () => {
  const text = 'def count(n):\n  yield from range(n)\nprint(list(zip(count(2), count(2))))';
  expect(marksOf(await python(text))).toMatchObject({ calls: 0, depth: 0 });
});

test.each([
  [
    python,
    'path = []\ndef go(n):\n  if n:\n    path.append(n)\n    go(n - 1)\n    path.pop()\n  else: print(path)\ngo(1)',
  ],
  [
    node,
    'const path = [];\nfunction go(n) {\n  if (n) {\n    path.push(n);\n    go(n - 1);\n    path.pop();\n  } else console.log(`[${path}]`);\n}\ngo(1);',
  ],
])('the steps are choose, explore and un-choose: %#', async (run, text) => {
  expect(sentencesOf(openCalls(await run(text))).slice(1, -1)).toEqual([
    'The program calls `go(1)`.',
    'It changes `path` from `[]` to `[1]`.',
    '`go(1)` calls `go(0)`.',
    'It prints “[1]”.',
    '`go(0)` returns. It leaves nothing changed.',
    'It changes `path` from `[1]` to `[]`.',
    '`go(1)` returns. It leaves nothing changed.',
  ]);
});

test.each([
  [
    python,
    'def main():\n  count, memo = 0, {}\n  def go(n):\n    nonlocal count\n    count += 1\n    memo[n] = n\n    if n: go(n - 1)\n  go(1)\nmain()',
  ],
  [
    node,
    'function main() {\n  let count = 0;\n  const memo = new Map();\n  function go(n) {\n    count++;\n    memo.set(n, n);\n    if (n) go(n - 1);\n  }\n  go(1);\n}\nmain();',
  ],
])('a return says what the call left changed: %#', async (run, text) => {
  expect(sentencesOf(openCalls(await run(text)))).toContain(
    '`go(0)` returns. It leaves changed: `memo[0]` to `0`, `count` from `1` to `2`.',
  );
});

describe('programs as they come', () => {
  test('several files', async () => {
    const files = ['main.py', 'rules.py'].map((path) => ({
      path,
      text: readFileSync(`test/fixtures/recursion/two-files/${path}`, 'utf8'),
    }));
    expect(marksOf(await python(joinFiles(files, 'python')))).toMatchObject({
      verdict: 'right',
      n: 6,
      calls: 153,
      depth: 7,
    });
  });

  test.each([
    [python, 'import rules\nrules.check(0)\n# ===== rules.py =====\n\ndef check(n): return 1 / n'],
    [
      node,
      "import { check } from './rules.js';\ncheck(0);\n// ===== rules.js =====\n\nexport const check = (n) => n.a.b;",
    ],
  ])('an error names its own file and line: %#', async (run, text) => {
    expect(marksOf(await run(text)).message).toContain('on line 2 of rules.');
  });

  test('a notebook shows the last value of a cell', async () => {
    const cells = ['!pip install numpy\nx = 2', 'x + 1', 'x;'].map((source) => ({
      cell_type: 'code',
      source,
    }));
    expect((await python(withoutNotebook(JSON.stringify({ cells })))).output).toBe('3\n');
  });

  test.each([
    [python, 'a, b = map(int, input().split())\nprint(a + b + int(input()))'],
    [
      node,
      "const lines = require('readline').createInterface({ input: process.stdin });\nlet sum = 0;\nlines.on('line', (line) => line.split(' ').forEach((x) => (sum += +x))).on('close', () => console.log(sum));",
    ],
  ])('input of several lines: %#', async (run, text) => {
    expect((await run(text, { input: '1 2\r\n4' })).output).toBe('7\n');
  });

  test('a function that is never called gets the input as its arguments', async () => {
    const text = 'class Solution:\n  def first(self, nums, k):\n    return nums[:k]';
    expect((await python(text, { input: 'nums = [4,5,6], k = 2' })).output).toBe('[4, 5]\n');
    expect(marksOf(await python('def first(nums):\n  return nums[0]')).verdict).toBe('unsure');
  });

  test.each([
    [
      python,
      'import numpy as np\nfrom matplotlib import pyplot as plt\ndef f(n: np.ndarray): return n and f(n - 1)\nf(2)\nplt.plot([1])',
      5,
    ],
    [
      python,
      'import tkinter as tk\nclass App(tk.Tk): pass\ndef f(n): return n and f(n - 1)\nf(2)\nApp()',
      5,
    ],
    [python, 'from turtle import *\ndef f(n): return n and f(n - 1)\nf(2)\nforward(9)', 4],
    [
      node,
      "const chalk = require('chalk');\nconst f = (n) => n && f(n - 1);\nf(2);\nchalk.red.bold('a');",
      4,
    ],
  ])('a missing module stops the run only when it is used: %#', async (run, text, line) => {
    const recording = await run(text);
    expect(recording.ending).toMatchObject({ cause: 'unsupported', line });
    expect(drawCalls(openCalls(recording))).toBe('f(2)→0[f(1)→0[f(0)→0]]');
  });

  test.each([
    [python, 'try:\n  import numpy\nexcept ImportError:\n  print("none")'],
    [node, "try { require('chalk'); } catch { console.log('none'); }"],
  ])('a program may have its own plan for a missing module: %#', async (run, text) => {
    expect((await run(text)).output).toBe('none\n');
  });
});

test.each([
  [
    'const fib = (n) => n < 2 ? n : fib(n - 1) + fib(n - 2);\nconsole.log(fib(60)); // 60',
    'text',
    /fib\(1\d\)\); \/\/ 60/,
  ],
  [
    'const fib = (n) => n < 2 ? n : fib(n - 1) + fib(n - 2);\nconsole.log(fib(+prompt()));',
    'input',
    /^1\d\n$/,
  ],
])(
  'a run that is too long says how it grows, and offers a smaller size: %#',
  async (text, field, changed) => {
    const recording = await node(text, { input: '60', seconds: 3 });
    const { program, marks } = gradeWork(recording, { goal: 'all' }, { withPlayback: true });
    expect(marks).toMatchObject({ verdict: 'unsure', calls: null });
    expect(program.growth.sentence).toContain('by about 1.6');
    expect(program.growth.smaller.change[field]).toMatch(changed);
  },
);

describe('an expected output', () => {
  const ASKS =
    'import sys\nn = int(input("How many? "))\nprint("debug", file=sys.stderr)\nprint(n * 2)';
  test.each(['How many? 6\n12', 'How many? 12', '12'])(
    'may show the prompt as %j',
    async (text) => {
      expect(marksOf(await python(ASKS), { text, anyOrder: false, hasInput: true }).verdict).toBe(
        'right',
      );
    },
  );

  test('for another input is not held against the program', async () => {
    const recording = await python(ASKS);
    const verdicts = [true, false].map(
      (hasInput) => marksOf(recording, { text: '4', anyOrder: false, hasInput }).verdict,
    );
    expect(verdicts).toEqual(['wrong', 'unsure']);
  });
});

test.each([
  ['text before an input', 'print("Oops", end=" ")\nprint(int(input()))', '6', 'wrong'],
  ['other indentation', 'print("*")\nprint("***")', ' *\n***', 'unsure'],
  [
    'a crash after lines that look like a trace',
    'print("place 100 200")\nNone.x',
    'place 100 200',
    'wrong',
  ],
])('an expected output does not hide %s', async (_, source, text, verdict) => {
  expect(marksOf(await python(source), { text, anyOrder: false, hasInput: true }).verdict).toBe(
    verdict,
  );
});

test('the guess about the queens can be changed and dismissed', async () => {
  const recording = await python(readFileSync('test/fixtures/programs/pairs.py', 'utf8'));
  const grade = (queens) => gradeWork(recording, { goal: 'all', queens });
  expect(grade({}).guess).toMatchObject({ isQueens: true, n: 6, column: 'col' });
  expect(grade({ column: 'queens' }).guess.column).toBe('queens');
  expect(grade({ n: 8 }).marks).toMatchObject({ verdict: 'wrong', valid: 0 });
  expect(grade({ isQueens: false }).marks).toMatchObject({
    verdict: 'unsure',
    n: null,
    calls: 153,
  });
});

test.each([
  [
    'an argument that no variable of the caller holds',
    'def go(n, a):\n    if n:\n        a.append(n)\n        go(n - 1, a)\ngo(2, [])',
    'It leaves changed: `a` from `[]` to `[2, 1]`.',
  ],
  [
    'a row by the name that the function uses',
    'grid = [[0], [0]]\nfor line in grid: pass\ndef go(n):\n    grid[1][0] = n\n    if n < 2: go(n + 1)\ngo(1)',
    'It changes `grid[1][0]` from `0` to `1`.',
  ],
  [
    'a line that fails',
    'def go(n):\n    return go(n - 1) if n else 1 // n\ngo(1)',
    'It fails with an error.',
  ],
])('the sentences name %s', async (_, text, sentence) => {
  const calls = openCalls(await runProgram(text, { kind: 'python' }), { stepping: 'lines' });
  expect(sentencesOf(calls).join('\n')).toContain(sentence);
});

test('only the cells that have changed are highlighted', async () => {
  const text =
    'const coins = [{ value: 1 }, { value: 2 }];\nfunction go(n) {\n  coins[1].value = n;\n  if (n < 9) go(n + 1);\n}\ngo(5);';
  const calls = openCalls(await runProgram(text, { kind: 'javascript' }));
  const changes = stepThrough(calls, () =>
    showMoment(calls).layout.collections[0]?.rows[0].cells.map(({ change }) => change),
  );
  expect(new Set(changes.filter(Boolean).map(String))).toEqual(new Set([',', ',changed']));
});
