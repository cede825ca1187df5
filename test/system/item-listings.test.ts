import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { transform } from 'sucrase';
import { expect, test } from 'vitest';
import { solutions } from '../../src/index.ts';
import { problemById } from '../../src/problems/index.ts';
import { scratchFolder } from './scratch.ts';

/** The backslash and the percent sign would break a program that did not escape its items. */
const ITEMS = String.raw`x y\z 5%`;

const RUNNERS = {
  python: (run, source) => run('python3', '-c', source),
  typescript: (run, source) =>
    run(process.execPath, '-e', transform(source, { transforms: ['typescript'] }).code),
  java: (run, source, save) => run('java', save('Main.java', source)),
  cpp(run, source, save) {
    run('g++', '-Wall', '-Wextra', '-Werror', '-o', 'main', save('main.cpp', source));
    return run('./main');
  },
};

const cases = ['subsets', 'permutations'].flatMap((problem) =>
  ['all', 'first'].flatMap((goal) =>
    Object.keys(RUNNERS).map((language) => [problem, goal, language]),
  ),
);

test.each(cases)(
  'the listing of %s, goal %s, prints the same solutions in %s',
  (id, goal, language) => {
    const cwd = scratchFolder();
    const run = (command, ...words) =>
      execFileSync(command, words, {
        cwd,
        encoding: 'utf8',
        env: { ...process.env, FORCE_COLOR: '0' },
      });
    const save = (name, text) => (writeFileSync(join(cwd, name), text), name);
    const problem = problemById(id);
    const options = { problem: id, input: ITEMS, goal };
    const lines = problem.createPresenter(problem.createSearch(options)).listing(language);

    const output = RUNNERS[language](run, lines.map(({ code }) => code).join('\n'), save);
    const printed = output
      .split('\n')
      .slice(0, -1)
      .map((line) => line.replaceAll('\\\\', '\\').match(/[^\s,'[\]]+/g) ?? []);
    expect(printed).toEqual([...solutions(options)]);
  },
);
