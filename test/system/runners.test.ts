import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { runProgram } from '../unit/run-program.ts';

const python = (text, options) => runProgram(text, { kind: 'python', ...options });
const node = (text, options) => runProgram(text, { kind: 'javascript', ...options });

// Beside each program is what `echo 6 | python3` (3.13) or `echo 6 | node` (20) prints for it.
const TERMINAL = 'test/fixtures/terminal';
const read = (name) => readFileSync(`${TERMINAL}/${name}`, 'utf8');

test.each(readdirSync(TERMINAL).filter((name) => !name.endsWith('.txt')))(
  '%s prints what it prints at a terminal',
  async (name) => {
    const { output, ending } = await (name.endsWith('.py') ? python : node)(read(name));
    expect([ending.cause, ending.error]).toEqual(['finished', undefined]);
    expect(output).toBe(read(`${name}.txt`));
  },
);

test('random numbers differ between runs, and clearing the screen does nothing', async () => {
  const text = `import os, random\nos.system('clear')\nprint(random.random())`;
  const [first, second] = [await python(text), await python(text)];
  expect(first.output).toMatch(/^0\.\d+\n$/);
  expect(second.output).not.toBe(first.output);
});

test('a timer, a failed console.assert and a long list are all printed', async () => {
  const { output } = await node(
    `console.time('t'); console.timeEnd('t'); console.assert(0, 'no'); console.log([...Array(352).keys()])`,
  );
  expect(output).toMatch(/^t: [\d.]+ms\nAssertion failed: no\n\[.* 351\n\]\n$/s);
});

describe('the size', () => {
  test.each([
    [python, `input('Press Enter')\nprint(input('n? '))\ninput()`, 'Press Enter\nn? 6\n6\n'],
    [python, 'import sys\nprint(sys.argv[1])', '6\n'],
    [
      python,
      `import argparse\np = argparse.ArgumentParser()\np.add_argument('--size', required=True)\nprint(p.parse_args().size)`,
      '6\n',
    ],
    [
      node,
      `console.log(prompt('n? ')); prompt('Press Enter to exit')`,
      'n? 6\n6\nPress Enter to exit\n',
    ],
    [node, 'console.log(process.argv.slice(2)[0])', '6\n'],
    [
      node,
      `const b = Buffer.alloc(9); require('fs').readSync(0, b, 0, 1); console.log(b.toString('utf8', 0, 1))`,
      '6\n',
    ],
    [
      node,
      `import { createInterface } from 'readline/promises';\nconst rl = createInterface({});\nconsole.log(await rl.question('n? '))`,
      'n? 6\n6\n',
    ],
  ])('is given to a program that asks: %#', async (run, text, output) => {
    expect(await run(text)).toMatchObject({
      output,
      ending: { cause: 'finished', hasReadInput: true },
    });
  });

  test.each([
    [python, 'import sys\nprint(sys.argv[0][-3:], len(sys.argv) > 5)\ninput()'],
    [node, 'const { argv, stdin } = process;\nconst show = () => console.log(argv[1]);\nshow();'],
  ])('is not asked for by a program that does not read it: %#', async (run, text) => {
    const { ending } = await run(text);
    expect([ending.cause, ending.hasReadInput]).toEqual(['finished', undefined]);
  });

  test.each([
    [
      python,
      'class Queens:\n    @staticmethod\n    def solve(n):\n        return n + 1',
      'Queens().solve(6)',
    ],
    [
      node,
      `import fs from 'fs';\nclass Queens { static solve(n) { return n + 1; } }`,
      'Queens.solve(6)',
    ],
  ])('is passed to a static method that nothing calls: %#', async (run, text, called) => {
    expect(await run(text)).toMatchObject({ output: '7\n', ending: { called } });
  });
});

const MORE_INPUT = 'asks for more input';

test.each([
  [
    python,
    'import numpy as np; np.zeros(3)',
    'the Lab has only Python’s standard library, and no module numpy',
  ],
  [python, 'import tkinter; tkinter.Tk()', 'no module tkinter'],
  [python, 'import multiprocessing; multiprocessing.Pool(2)', 'no multiprocessing'],
  [python, `open('board.txt')`, 'no file board.txt'],
  [python, 'n, k = int(input()), int(input())', MORE_INPUT],
  [python, 'n, k = map(int, input().split())', MORE_INPUT],
  [python, 'import threading; threading.Event().wait()', 'one thread after another'],
  [
    python,
    `with open('a', 'w') as f: [f.write('x' * 10**6) for _ in range(99)]`,
    'no room for files',
  ],
  [node, `document.getElementById('board')`, 'has no document'],
  [node, `document.write(document.body.id)`, 'no document.body'],
  [node, `import { isSafe } from './rules.js'; isSafe();`, 'no file ./rules.js'],
  [node, `new (require('worker_threads').Worker)('a')`, 'no module worker_threads'],
  [node, `require('fs').createReadStream('a')`, 'no fs.createReadStream'],
  [node, `require('fs').readFileSync('board.txt')`, 'no file board.txt'],
  [node, `prompt('n?'); try { prompt('Again?'); } catch {}`, MORE_INPUT],
])('what the Lab lacks is not the program’s error: %#', async (run, text, error) => {
  const { ending } = await run(`\n${text}`);
  expect(ending).toMatchObject({
    cause: 'unsupported',
    line: 2,
    error: expect.stringContaining(error),
  });
});

test.each([
  [python, 'import sys; sys.exit(3)', 'it ended with exit code 3'],
  [python, `exit('No board')`, 'it ended with exit code 1 and the message “No board”'],
  [
    python,
    'import unittest\nclass T(unittest.TestCase):\n    def test(self): self.fail()\nunittest.main()',
    'it ended with exit code 1',
  ],
  [
    python,
    'import threading; threading.Thread(target=lambda: [][0]).start()',
    'IndexError: list index out of range',
  ],
  [node, 'try { process.exit(1); } catch {}', 'it ended with exit code 1'],
  [node, 'process.exitCode = 2', 'it ended with exit code 2'],
  [node, `require('assert').equal(1, 2)`, 'AssertionError: Expected 1 to equal 2'],
  [node, 'setTimeout(async () => bord)', 'ReferenceError: bord is not defined'],
  [node, 'console.lg(1)', 'TypeError: console.lg is not a function'],
])('an error or an exit code is the program’s own: %#', async (run, text, error) => {
  expect((await run(text)).ending).toMatchObject({ cause: 'exception', error });
});

describe('deep recursion', () => {
  test.each([
    [
      python,
      'import sys\nsys.setrecursionlimit(9000)\ndef f(n):\n    return n and sum(f(n - 1) for _ in "a")\nprint(f(4000))',
    ],
    [node, 'function f(n) {\n  return n && f(n - 1) + 1;\n}\nconsole.log(f(10000));'],
    [node, 'const end = 100 * 100;\nfunction f(i) {\n  if (i < end) f(i + 1);\n}\nf(0);'],
  ])('is no error if a terminal allows it: %#', async (run, text) => {
    expect((await run(text)).ending.cause).toMatch(/finished|unsupported/);
  });

  test.each([
    [python, 'def f(n):\n    return n and f(n - 1)\nf(2000)', 2],
    [python, 'def f(row):\n    return sum(f(row + 1) for col in range(8))\nf(0)', 2],
    [python, 'from functools import cache\n@cache\ndef f(n):\n    return f(n - 1)\nf(8)', 4],
    [python, 'import sys\nsys.setrecursionlimit(10**5)\ndef f(row):\n    f(row + 1)\nf(0)', 4],
    [node, 'function f(n) {\n  return n && f(n - 1) + 1;\n}\nf(1e6);', 2],
    [node, `function f(row) {\n  f(row + 1);\n}${'\n'.repeat(80)}'-'.repeat(90);\nf(0);`, 2],
    [node, 'function f(cols) {\n  [0, 1].forEach((col) => f([...cols, col]));\n}\nf([]);', 2],
  ])('is an error if it would be one at a terminal: %#', async (run, text, line) => {
    const error = expect.stringMatching(/^(Recursion|Range)Error/);
    expect((await run(text)).ending).toMatchObject({ cause: 'exception', line, error });
  });
});

test.each([
  [python, 'import itertools\nprint("start")\nlist(itertools.permutations(range(12)))'],
  [python, '\nprint("start")\nbytearray(600 * 2**20)'],
  [node, `let text = 'x';\nconsole.log('start');\nfor (;;) text += text;`],
  [node, `\nconsole.log('start');\nnew Array(1e9).fill(0);`],
  [node, `\nconsole.log('start');\nArray.from({ length: 1e5 }, () => Array(1e5).fill(0));`],
  [node, `\nconsole.log('start');\nnew Float64Array(1e8);`],
])('one statement cannot pass the memory limit: %#', async (run, text) => {
  expect(await run(text)).toMatchObject({
    output: 'start\n',
    ending: { cause: 'memory', line: 3 },
  });
});

test('what many items share is counted once', async () => {
  const text = `const table = new Uint8Array(1e6);
const nodes = Array.from({ length: 5000 }, (_, id) => ({ id, table }));
console.log(nodes.length, table instanceof Uint8Array);`;
  expect(await node(text)).toMatchObject({ output: '5000 true\n', ending: { cause: 'finished' } });
});

test.each([
  [python, `while True:\n    print('. Q . .\\n' * 64)`],
  [node, `while (true) try { console.log('. Q . .\\n'.repeat(64)); } catch {}`],
])('endless printing ends at the output limit: %#', async (run, text) => {
  const { output, log, ending } = await run(text);
  expect(ending.cause).toBe('output');
  expect(log.join('').length).toBeLessThan(2 ** 23);
  expect(output.length / 2 ** 20).toBeCloseTo(64, 1);
});
