// These tests record JavaScript, which needs no other tool. test/system has the other languages.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import { delimiter, dirname, join, resolve } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { readRunFile, RUN_FILE_LIMITS } from '../../src/features/grading/recording/run-file.ts';
import { scratchFolder } from '../system/scratch.ts';
import { CLI } from './queenscope.ts';

const COUNTDOWN = 'function go(n) {\n  if (n) go(n - 1);\n}\ngo(2);\nconsole.log("done");\n';
const ECHO = 'console.log("first", require("fs").readFileSync(0, "utf8").trim());\n';
const ENDLESS =
  'function go(n) {\n  if (n) go(n - 1);\n  else console.log("started");\n  for (;;) {}\n}\ngo(2);\n';

const eventually = (check) => vi.waitFor(check, { timeout: 60_000, interval: 20 });

/** Makes a folder with these files. The command's own temporary files go in its `tmp`. */
function createProject(files) {
  const folder = scratchFolder();
  for (const [path, text] of Object.entries({ ...files, 'tmp/.keep': '' })) {
    fs.mkdirSync(dirname(join(folder, path)), { recursive: true });
    fs.writeFileSync(join(folder, path), text, { mode: 0o755 });
  }
  const at = (path) => join(folder, path);
  return { folder, at, read: (path = 'a.run') => readRunFile(fs.readFileSync(at(path), 'utf8')) };
}

/** Starts `queenscope record`. With no `input`, its standard input stays open. */
function start(files, line, { input, env, nodeFlags = [] } = {}) {
  const project = createProject(files);
  const child = spawn(
    process.execPath,
    [...nodeFlags, resolve(CLI), 'record', ...line.split(' ')],
    {
      cwd: project.folder,
      env: { ...process.env, TMPDIR: project.at('tmp'), ...env?.(project) },
    },
  );
  const run = { ...project, child, stdout: '', stderr: '', ended: once(child, 'close') };
  for (const name of ['stdout', 'stderr'])
    child[name].setEncoding('utf8').on('data', (text) => (run[name] += text));
  child.stdin.on('error', () => {});
  if (input !== undefined) child.stdin.end(input);
  onTestFinished(async () => void (child.kill(), await run.ended));
  return run;
}

async function record(...args) {
  const run = start(...args);
  const [status] = await run.ended;
  expect(fs.readdirSync(run.at('tmp'))).toEqual(['.keep']);
  return { ...run, status };
}

function isRunning(pid) {
  const { stdout } = spawnSync('ps', ['-o', 'stat=', '-p', String(pid)], { encoding: 'utf8' });
  return /^[^Z]/.test(stdout.trim());
}

test('it records beside the source, and exits though its input stays open', async () => {
  const run = await record({ 'work/a.js': COUNTDOWN }, 'work/a.js');
  expect(run).toMatchObject({ status: 0, stdout: 'done\n' });
  expect(run.stderr).toMatch(/^queenscope: The recording is in work\/a\.run\. .*--open.*\n$/);
  expect(run.read('work/a.run')).toMatchObject({
    source: COUNTDOWN,
    output: 'done\n',
    seconds: 10,
  });
});

test('input reaches a program that is already running, and is kept', async () => {
  const source = `const lines = require('readline').createInterface(process.stdin, process.stdout);
    lines.question('n? ', (n) => { console.log(2 * n); console.error('bye'); process.exit(); });`;
  const run = start({ 'a.js': source }, 'a.js --output b.run');
  await eventually(() => expect(run.stdout).toBe('n? '));
  run.child.stdin.write('4\n');
  await run.ended;
  expect(run).toMatchObject({ stdout: 'n? 8\n', stderr: expect.stringMatching(/^bye\n/) });
  expect(run.read('b.run')).toMatchObject({
    input: '4\n',
    output: 'n? 4\n8\nbye\n',
    asides: [
      ['prompt', 0, 3],
      ['echo', 3, 5],
      ['error', 7, 11],
    ],
  });
});

test.each([
  [
    '\nnull.x;',
    { cause: 'exception', line: 2 },
    /TypeError.*\n +at .*a\.js:2\)\nqueenscope: .*line 2/,
  ],
  ['\n\nlet = = 1;', { cause: 'syntax', line: 3 }, /does not run, because of an error on line 3/],
  ['process.exit(3);', { cause: 'exception' }, /exit code 3/],
  ['process.kill(process.pid, "SIGKILL");', { cause: 'exception' }, /signal SIGKILL/],
  ['Promise.reject(new Error("late"));', { cause: 'exception', error: 'Error: late' }, /late/],
  ['function f() {\n  f();\n}\nf();', { cause: 'exception', line: 2 }, /Maximum call stack/],
])('a failure is recorded: %j', async (source, ending, said) => {
  const run = await record({ 'a.js': source }, 'a.js');
  expect(run).toMatchObject({ status: 1, stdout: '', stderr: expect.stringMatching(said) });
  expect(run.read().ending).toMatchObject(ending);
});

test('the time limit ends a program that ignores it, and what that has started', async () => {
  const source = `process.on('SIGTERM', () => {});
    console.log(require('child_process').spawn('sleep', ['600']).pid);
    for (;;) {}`;
  const run = await record({ 'a.js': source }, 'a.js --seconds 3');
  expect(run).toMatchObject({ status: 1, stderr: expect.stringContaining('after 3 s') });
  expect(run.read()).toMatchObject({ output: run.stdout, ending: { cause: 'time', line: 3 } });
  expect(run.stdout).toMatch(/^\d+\n$/);
  expect(isRunning(run.stdout.trim())).toBe(false);
});

test('the output limit keeps all the output up to it', async () => {
  const run = await record(
    { 'a.js': 'for (;;) console.log("x".repeat(9999));' },
    'a.js --seconds 99',
  );
  const { output, ending } = run.read();
  expect([run.status, ending.cause]).toEqual([1, 'output']);
  expect([output.length, run.stdout.length]).toEqual([
    RUN_FILE_LIMITS.output,
    RUN_FILE_LIMITS.output,
  ]);
});

test('Ctrl-C ends the program, and still writes its recording', async () => {
  const run = start({ 'a.js': ENDLESS }, 'a.js --seconds 99');
  await eventually(() => expect(run.stdout).toBe('started\n'));
  run.child.kill('SIGINT');
  expect(await run.ended).toEqual([1, null]);
  expect(run.read()).toMatchObject({ output: 'started\n', ending: { cause: 'stopped' } });
  expect(fs.readdirSync(run.at('tmp'))).toEqual(['.keep']);
});

test('a reader that closes the pipe does not cost the recording', async () => {
  const run = start({ 'a.js': COUNTDOWN }, 'a.js');
  run.child.stdout.destroy();
  expect(await run.ended).toEqual([0, null]);
  expect(run.read().output).toBe('done\n');
});

test('source that cannot be rewritten still runs, with no log', async () => {
  const files = {
    'a.mjs': 'import { n } from "./b.mjs";\nconsole.log(n);',
    'b.mjs': 'export const n = await Promise.resolve(7);',
  };
  const run = await record(files, 'a.mjs');
  expect(run).toMatchObject({
    status: 0,
    stdout: '7\n',
    stderr: expect.stringContaining('output alone'),
  });
  expect(run.read()).toMatchObject({ output: '7\n', log: [], logLimit: 'source' });
});

test('of several files, the one that leads to the others is the main one', async () => {
  const files = { 'b.js': 'console.log(1);', 'a.js': 'require("./b");', 'c.js': 'let c;' };
  const run = await record(files, 'b.js c.js a.js');
  expect(run.stderr).toContain('a.js does not use c.js.');
  expect(run.read().source).toBe('require("./b");\n// ===== b.js =====\nconsole.log(1);');
});

test.each([
  ['missing.js', 'Cannot read the program in missing.js: there is no such file.'],
  ['notes.txt', 'notes.txt is not a program that can be recorded.'],
  ['a.js b.py', 'a.js is JavaScript and b.py is Python.'],
  ['a.js --output ./a.js', './a.js is a part of the program.'],
  ['a.js --output data.json', 'data.json is a part of the program.'],
  ['a.js --output b.py', 'b.py is the name of a program.'],
  ['a.js --output no/a.run', 'Cannot write no/a.run: there is no such folder.'],
  ['a.js --watch', 'a.run exists, and is not a recording.'],
  ['b.py', 'Python 3.10 or later, but python3 is version 3.8. Install it'],
  ['b.c', 'a C compiler, but none of gcc, cc, clang was found. Install'],
  ['b.cpp', 'a C++ compiler, but CXX is my-compiler, which is missing or too old. Install'],
  ['B.java', 'a JDK of version 17 or later, but java is a JRE, which has no compiler. Install'],
])('record %s is refused, and runs nothing', async (line, message) => {
  const files = {
    'a.js': 'require("./data.json");\nconsole.log("ran");',
    ...{ 'data.json': '1', 'a.run': 'My notes', 'notes.txt': '', 'b.py': '', 'B.java': '' },
    ...{ 'b.c': '', 'b.cpp': '' },
    'bin/python3': '#!/bin/sh\necho Python 3.8.10',
    'bin/java': '#!/bin/sh\necho java.base@21.0.1',
  };
  const env = ({ at }) => ({ PATH: at('bin'), CC: '', CXX: 'my-compiler', JAVA_HOME: '' });
  const run = await record(files, line, { env });
  expect(run).toMatchObject({ status: 2, stdout: '', stderr: expect.stringContaining(message) });
  for (const [path, text] of Object.entries(files))
    expect(fs.readFileSync(run.at(path), 'utf8')).toBe(text);
});

test('--watch records each save, with the same input', async () => {
  const run = start({ 'a.js': ECHO }, 'a.js --watch --seconds 99', { input: '6\n' });
  const expectRecording = (fields) => eventually(() => expect(run.read()).toMatchObject(fields));
  await expectRecording({ output: 'first 6\n' });

  fs.writeFileSync(run.at('a.js'), 'let = = 1;');
  await expectRecording({ ending: { cause: 'syntax' } });

  fs.rmSync(run.at('a.js'));
  await eventually(() => expect(run.stderr).toContain('there is no such file'));

  // A file that is imported before it exists is watched too.
  fs.writeFileSync(run.at('a.js'), 'require("./b.js");');
  await expectRecording({ ending: { cause: 'exception' } });
  fs.writeFileSync(run.at('b.js'), ENDLESS);
  await eventually(() => expect(run.stdout).toContain('started'));

  // This save comes during the endless run, and is made by renaming.
  fs.writeFileSync(run.at('b.js~'), ECHO.replace('first', 'last'));
  fs.renameSync(run.at('b.js~'), run.at('b.js'));
  await expectRecording({ output: 'last 6\n' });
  expect(run.stderr).not.toMatch(/You stopped|still running/);
});

describe('--open', () => {
  // On a Mac, the browser's opener is looked up on PATH.
  const files = {
    'a.js': COUNTDOWN,
    'mac.cjs': 'Object.defineProperty(process, "platform", { value: "darwin" });',
    open: '#!/bin/sh\necho "$1" > opened',
  };
  async function open(line) {
    const env = ({ folder }) => ({ PATH: folder });
    const run = start(files, line, { env, nodeFlags: ['--require', './mac.cjs'] });
    const page = await eventually(() => /^http.*(?=\n)/.exec(fs.readFileSync(run.at('opened')))[0]);
    const [, token] = /^http:\/\/127\.0\.0\.1:\d+\/#view=lab&recording=([\da-f]{32})$/.exec(page);
    await eventually(() => expect(run.stderr).toContain(page));
    return { run, page, url: new URL(`recordings/${token}`, page) };
  }

  test('serves the app and the recording, to its own page only', async () => {
    const { run, page, url } = await open('a.js --open');
    expect(await (await fetch(page)).text()).toContain('<title>Queenscope</title>');
    const response = await fetch(url);
    expect(readRunFile(await response.text())).toEqual(run.read());
    expect(response.headers.has('Access-Control-Allow-Origin')).toBe(false);
    expect(response.headers.has('Queenscope-Watch')).toBe(false);
    expect((await fetch(url, { method: 'POST' })).status).toBe(405);
    expect((await fetch(new URL('0'.repeat(32), url))).status).toBe(404);
    run.child.kill('SIGINT');
    expect(await run.ended).toEqual([0, null]);
    expect(run.stdout).toBe('done\n');
  });

  test('with --watch, tells the page when there is a newer recording', async () => {
    const { run, url } = await open('a.js --open --watch');
    const headers = { 'If-None-Match': (await fetch(url)).headers.get('ETag') };
    const unchanged = await fetch(url, { headers });
    expect([unchanged.status, unchanged.headers.get('Queenscope-Watch')]).toEqual([304, 'on']);
    fs.writeFileSync(run.at('a.js'), 'console.log("new");');
    await eventually(async () =>
      expect(readRunFile(await (await fetch(url, { headers })).text()).output).toBe('new\n'),
    );
  });
});

describe('the autograder in the docs', () => {
  const [, script] = /```js\n(.*?)```/s.exec(fs.readFileSync('docs/autograder.md', 'utf8'));
  const QUEENS = `const n = Number(require('fs').readFileSync(0, 'utf8'));
    function solve(queens) {
      if (queens.length === n) return console.log(queens);
      for (let col = 0; col < n; col++)
        if (queens.every((at, row) => at !== col && Math.abs(at - col) !== queens.length - row))
          solve([...queens, col]);
    }
    solve([]);`;

  test.each([
    ['right work', { 'queens.js': QUEENS }, 10, /N-Queens: right.*all 4 solutions/],
    ['wrong work', { 'queens.js': QUEENS.replace('at !== col && ', '') }, 0, /N-Queens: wrong/],
    ['a syntax error', { 'queens.js': 'let = = 1;' }, 0, /N-Queens: failed.*line 1/],
    ['a missing file', { 'other.js': QUEENS }, 0, /Hand in one of: queens\.py/],
    [
      'work that cannot be recorded',
      { 'queens.js': '\0' },
      0,
      /not your final score.*NEEDS A PERSON/,
    ],
  ])('marks %s', (_, submission, score, said) => {
    const { folder, at } = createProject({
      run_autograder: script,
      'results/stdout': '',
      'bin/queenscope': `#!/bin/sh\nexec node "${resolve(CLI)}" "$@"`,
      ...Object.fromEntries(
        Object.entries(submission).map(([name, text]) => [`submission/${name}`, text]),
      ),
    });
    const PATH = [at('bin'), process.env.PATH].join(delimiter);
    expect(spawnSync('./run_autograder', { cwd: folder, env: { PATH } }).status).toBe(0);
    const results = fs.readFileSync(at('results/results.json'), 'utf8');
    expect(results).toMatch(said);
    expect(JSON.parse(results)).toMatchObject({ score, tests: [{ score, max_score: 10 }] });
  });
});
