import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { casesIn, linesFor } from '../unit/listing-cases.ts';
import { END, expectTrace, outputsOf, tracedProgram } from '../unit/listing-traces.ts';
import { scratchFolder } from './scratch.ts';

const cases = casesIn('java');

test('every Java listing compiles without a warning and makes the expected search', () => {
  const cwd = scratchFolder();
  // A package for each lets one compilation and one JVM serve them all.
  const files = cases.map((listing, index) => {
    mkdirSync(join(cwd, `p${index}`));
    const file = join(`p${index}`, 'Queens.java');
    writeFileSync(join(cwd, file), `package p${index};\n${tracedProgram(listing, 'java')}`);
    return file;
  });
  const calls = cases.map(
    (_, index) => `p${index}.Queens.main(args); System.out.println("${END}");`,
  );
  writeFileSync(
    join(cwd, 'All.java'),
    `class All { public static void main(String[] args) {\n${calls.join('\n')}\n} }`,
  );
  execFileSync('javac', ['-Xlint:all', '-Werror', 'All.java', ...files], { cwd });

  const outputs = outputsOf('java', ['-cp', '.', 'All'], { cwd });
  cases.forEach((listing, index) => expectTrace(outputs[index], listing));
});

test('a Java listing runs as it stands', () => {
  const cwd = scratchFolder();
  const lines = linesFor(cases[0], 'java').map(({ code }) => code);
  writeFileSync(join(cwd, 'Queens.java'), lines.join('\n'));
  expect(outputsOf('java', ['Queens.java'], { cwd })).toEqual([['4 solutions']]);
});
