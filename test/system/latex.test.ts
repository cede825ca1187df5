import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { queenscope } from '../cli/queenscope.ts';
import { scratchFolder } from './scratch.ts';

test.each([
  '4 --of tree',
  '8 --of tree',
  '16 --of tree --from 5000 --to 5400',
  '8 --of board --strategy forward --step 12 --numbering chess',
  '32 --of board --first --step 900',
])('pdfLaTeX compiles figure %s', (flags) => {
  const cwd = scratchFolder();
  writeFileSync(`${cwd}/figure.tex`, queenscope(`figure ${flags} --format tikz`).stdout);
  const { status, stdout } = spawnSync('pdflatex', ['-halt-on-error', 'figure.tex'], {
    cwd,
    encoding: 'utf8',
  });
  expect({ status, stdout }).toEqual({
    status: 0,
    stdout: expect.stringContaining('figure.pdf (1 page'),
  });
});
