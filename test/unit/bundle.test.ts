import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import {
  joinFiles,
  locateLine,
  splitFiles,
} from '../../src/features/grading/submissions/bundle.ts';
import { listSubmissions } from '../../src/features/grading/submissions/files.ts';
import { withoutNotebook } from '../../src/features/grading/submissions/languages.ts';

type Folder = Record<string, string>;

const sample = (name: string) => readFileSync(`test/fixtures/recursion/two-files/${name}`, 'utf8');
const MAIN = sample('main.py');
const RULES = sample('rules.py');
const BUNDLE = `${MAIN}\n# ===== rules.py =====\n${RULES}`;

const toFiles = (folder: Folder) =>
  Object.entries(folder).map(([name, text]) => new File([text], name));
const open = (folder: Folder) => listSubmissions(toFiles(folder), { joinsPrograms: true });
const listJoined = (source: string) =>
  splitFiles(source)
    .slice(1)
    .map(({ path }) => path);
const notebook = (...sources: string[]) =>
  JSON.stringify({ cells: sources.map((source) => ({ cell_type: 'code', source })) });

/** Returns each row as its name, followed by the paths that were joined to it. */
async function listRows(folder: Folder): Promise<string[]> {
  const rows = (await open(folder)).map(async ({ name, text }) =>
    [name, ...listJoined(await text()).sort()].join(' '),
  );
  return Promise.all(rows);
}

describe('a text of several files', () => {
  test.each(['\n', '\r\n'])('splits into its files, with line ends %j', (end) => {
    const convert = (text: string) => text.replaceAll('\n', end);
    const files = splitFiles(convert(BUNDLE));
    expect(files).toEqual([
      { path: '', firstLine: 1, text: convert(MAIN) },
      { path: 'rules.py', firstLine: 12, text: convert(RULES) },
    ]);
    expect(locateLine(files, 9)).toEqual({ path: '', line: 9 });
    expect(locateLine(files, 13)).toEqual({ path: 'rules.py', line: 2 });
  });

  test('gives back the files that were joined, even empty ones', () => {
    const files = [
      { path: '', text: 'import a.b\nopen("n.txt")' },
      { path: 'a/__init__.py', text: '' },
      { path: 'n.txt', text: '6' },
      { path: 'a/b.py', text: '\nx = 1\n' },
    ];
    const split = splitFiles(joinFiles(files, 'python'));
    expect(split).toMatchObject(files);
    expect(split.map(({ firstLine }) => firstLine)).toEqual([1, 4, 6, 8]);
  });

  test.each([
    'x = 1\n# ===== rules.py =====\ny = 2',
    'x = 1\n# import rules\n# ===== rules.py =====\ny = 2',
    'x = 1\n# ===== random.py =====\nimport random',
    '# Ann\n# ===== rules.py =====\nx = 1\n# ===== main.py =====\nimport rules',
    'import rules\n# ==== rules.py ====\n',
    'import rules\n  # ===== rules.py =====\n',
    'open("a.md")\n# ===== a.md =====\n',
    'require("../a.js")\n// ===== ../a.js =====\n',
    'open("/a.txt")\n# ===== /a.txt =====\n',
  ])('%j is one file', (text) => {
    expect(splitFiles(text)).toEqual([{ path: '', firstLine: 1, text }]);
  });
});

describe('opening programs', () => {
  test('joins them only on request', async () => {
    const folder = { 'main.py': MAIN, 'rules.py': RULES };
    const [only, ...others] = await open(folder);
    expect([only.name, await only.text(), others]).toEqual(['main.py', BUNDLE, []]);
    expect(await listSubmissions(toFiles(folder))).toHaveLength(2);
  });

  const attempt = (student: string) => `hw_${student}_attempt_2026-01-02-03-04-05_`;
  const SCRIPT = 'def solve(n): pass\nif __name__ == "__main__":\n    solve(8)';

  test.each<[string, Folder, string[]]>([
    [
      'a folder for each student',
      { 'a/main.py': MAIN, 'a/rules.py': RULES, 'b/main.py': MAIN, 'c/rules.py': RULES },
      ['a/main.py rules.py', 'b/main.py', 'c/rules.py'],
    ],
    [
      'a shared helper',
      { 'ann.py': MAIN, 'bob/q.py': MAIN, 'rules.py': RULES },
      ['ann.py rules.py', 'bob/q.py rules.py'],
    ],
    [
      "a student's script beside the others' folders",
      { 'ann/q.py': 'import solver', 'solver.py': SCRIPT },
      ['ann/q.py', 'solver.py'],
    ],
    [
      'packages',
      {
        'q.py': 'import os, p.a as a\nfrom p import (\n  b,\n)',
        '__init__.py': '',
        'p/__init__.py': '',
        'p/a.py': 'from . import c',
        'p/b.py': 'from .s.d import x',
        'p/c.py': '',
        'p/s/d.py': 'from ..e import *',
        'p/e.py': '',
      },
      ['q.py p/__init__.py p/a.py p/b.py p/c.py p/e.py p/s/d.py'],
    ],
    [
      'JavaScript and TypeScript',
      {
        'q.ts': "import {\n a } from './a.js';\nconst b = require('./lib');\n// import './old';",
        'a.ts': "import n from './n.json';",
        'lib/index.js': "// ===== index.js =====\nexport * from './c';",
        'lib/c.mjs': "import '../a';",
        'n.json': '8',
        'old.js': '',
      },
      ['q.ts a.ts lib/c.mjs lib/index.js n.json', 'old.js'],
    ],
    [
      'a cycle',
      { 'rules.py': 'import q', 'q.py': 'import rules\nprint(1)' },
      ['q.py q.py rules.py'],
    ],
    ['a cycle that runs nothing', { 'a.py': 'import b', 'b.py': 'import a' }, ['a.py a.py b.py']],
    ['a notebook', { 'q.ipynb': notebook(MAIN), 'rules.py': RULES }, ['q.ipynb rules.py']],
    [
      'a notebook beside the module that it wrote',
      { 'q.ipynb': notebook(`%%writefile rules.py\n${RULES}`, MAIN), 'rules.py': RULES },
      ['q.ipynb rules.py'],
    ],
    [
      'files with the names of standard modules',
      {
        'ann.py': 'import random\nfrom queue import Queue\nrandom.shuffle([])',
        'random.py': 'import random\ndef solve(n): pass',
        'queue.py': 'class Queue: pass\nprint(1)',
        'bob/q.py': 'from queue import Fifo',
        'bob/queue.py': 'class Fifo: pass',
      },
      ['ann.py', 'random.py', 'queue.py', 'bob/q.py queue.py'],
    ],
    [
      'tests',
      { 'test_q.py': 'import q, bob', 'q.py': MAIN, 'rules.py': RULES, 'bob.py': RULES },
      ['test_q.py bob.py q.py rules.py', 'q.py rules.py', 'bob.py'],
    ],
    [
      'an imported script',
      { 'a/plot.py': 'import q', 'a/q.py': SCRIPT, 'b/main.py': 'import q', 'b/q.py': SCRIPT },
      ['a/plot.py q.py', 'a/q.py', 'b/main.py q.py'],
    ],
    [
      'data that is read, and data that is written',
      {
        'a/q.py': 'OUT = "b.txt"\nopen("puzzle.txt").read()\nopen(OUT, "w")',
        'a/puzzle.txt': '6',
        'a/b.txt': '1',
        'b/q.py': 'def save(name): open(name, mode="w")\nsave("output.txt")',
        'b/output.txt': '1',
        'c/q.js': "fs.readFileSync(`${__dirname}/n.in`);\nfs.writeFileSync('b.txt', '');",
        'c/n.in': '6',
        'c/b.txt': '1',
      },
      ['a/q.py puzzle.txt', 'a/b.txt', 'b/q.py', 'b/output.txt', 'c/q.js n.in', 'c/b.txt'],
    ],
    [
      'an output that a checker reads',
      { 'check.py': 'open("output.txt")', 'output.txt': '1' },
      ['check.py output.txt', 'output.txt'],
    ],
    [
      'data that would make the program too long',
      { 'q.py': 'open("n.txt")', 'n.txt': '1'.repeat(2 ** 16) },
      ['q.py', 'n.txt'],
    ],
    [
      "a course system's prefixes",
      {
        [`${attempt('ann')}main.py`]: MAIN,
        [`${attempt('ann')}rules.py`]: RULES,
        [`${attempt('bob')}main.py`]: MAIN,
        'cy_12_34567_main.py': MAIN,
        'cy_12_34568_rules.py': RULES,
      },
      [
        `${attempt('ann')}main.py rules.py`,
        `${attempt('bob')}main.py`,
        'cy_12_34567_main.py rules.py',
      ],
    ],
  ])('%s', async (_, folder, rows) => {
    expect(await listRows(folder)).toEqual(rows);
  });

  test('an unreadable file keeps its row and its message', async () => {
    const [, rules] = await open({ 'main.py': MAIN, 'rules.py': '\0' });
    await expect(rules.text()).rejects.toThrow('not a text file');
  });

  test('outputs and long files are not read', async () => {
    const files = toFiles({ 'main.py': MAIN, 'rules.py': ' '.repeat(2 ** 16 + 1), 'a.txt': '1' });
    const reads: string[] = [];
    for (const file of files.slice(1))
      file.arrayBuffer = async () => new ArrayBuffer(reads.push(file.name));
    expect(await listSubmissions(files, { joinsPrograms: true })).toHaveLength(3);
    expect(reads).toEqual([]);
  });

  test('the limit of 500 counts programs', async () => {
    const entries = [...Array(500).keys()].flatMap((student) => [
      [`${student}/main.py`, `import n\n${MAIN}`],
      [`${student}/rules.py`, RULES],
      [`${student}/n.py`, ''],
    ]);
    expect(await open(Object.fromEntries(entries))).toHaveLength(500);
  });
});

describe('a notebook', () => {
  test.each([
    ['if x:\n    !pip install a', 'if x:\n    pass  # !pip install a'],
    ['for n in a:\r\n  %time go(n)', 'for n in a:\n  go(n)'],
    ['!pip install \\\n  a\nb = !ls\nlen?', '# !pip install \\\n#   a\nb = []  # !ls\n# len?'],
    ['%%time\ngo(8)', '# %%time\ngo(8)'],
    ['%%bash\nls\n\npwd', '# %%bash\n# ls\n\n# pwd'],
    ['x = (a\n  %b\n  != c)\ns = """\n!a\n"""', 'x = (a\n  %b\n  != c)\ns = """\n!a\n"""'],
  ])('turns the cell %j into Python', (cell, python) => {
    expect(withoutNotebook(notebook(cell))).toBe(`# Cell 1\n${python}\n`);
  });

  test('bundles the files that it writes and uses', () => {
    const writes = ['rules.py\na = 1', '-a rules.py\nb = 2', 'notes.txt\nHello'];
    const text = notebook(...writes.map((cell) => `%%writefile ${cell}`), 'import rules');
    const [main, ...others] = splitFiles(withoutNotebook(text));
    expect(main.text).not.toMatch(/Hello|a = 1/);
    expect(others).toMatchObject([{ path: 'rules.py', text: 'a = 1\nb = 2\n' }]);
  });

  test.each([['!python main.py'], []])('runs a script that it writes', (...run) => {
    const text = notebook(`%%writefile rules.py\n${RULES}`, `%%writefile main.py\n${MAIN}`, ...run);
    const source = withoutNotebook(text);
    expect(splitFiles(source)[0].text).toContain(MAIN);
    expect(listJoined(source)).toEqual(['rules.py']);
  });
});
