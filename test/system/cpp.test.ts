import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { casesIn, linesFor } from '../unit/listing-cases.ts';
import { END, expectTrace, outputsOf, tracedProgram } from '../unit/listing-traces.ts';
import { scratchFolder } from './scratch.ts';

const cases = casesIn('cpp');
const INCLUDE = /^#include .*/gm;

/** With `_GLIBCXX_ASSERTIONS`, an index past the end of a vector stops the program. */
const FLAGS = '-std=c++17 -Wall -Wextra -pedantic -Werror -D_GLIBCXX_ASSERTIONS'.split(' ');

function run(input) {
  const cwd = scratchFolder();
  execFileSync('g++', [...FLAGS, '-x', 'c++', '-', '-o', 'queens'], { cwd, input });
  return outputsOf('./queens', [], { cwd });
}

test('every C++ listing compiles without a warning and makes the expected search', () => {
  // A namespace for each lets one compilation serve them all.
  const programs = cases.map((listing) => tracedProgram(listing, 'cpp'));
  const outputs = run(
    [
      '#include <cstdio>',
      ...new Set(programs.join('\n').match(INCLUDE)),
      ...programs.map((code, index) => `namespace p${index} {${code.replace(INCLUDE, '')}\n}`),
      'int main() {',
      ...programs.map((_, index) => `p${index}::main(); std::puts("${END}");`),
      '}',
    ].join('\n'),
  );
  cases.forEach((listing, index) => expectTrace(outputs[index], listing));
});

/** Sharing a compilation would hide a missing header, so each choice of them is also built alone. */
const alone = new Map(
  cases
    .filter(({ search }) => search.n === 6 && search.goal === 'all')
    .map((listing) => [`${listing.attackTest}, ${listing.search.blocked.length} blocked`, listing]),
);

test.each([...alone])('a C++ listing runs as it stands: %s', (_, listing) => {
  const lines = linesFor(listing, 'cpp').map(({ code }) => code);
  expect(run(lines.join('\n'))).toEqual([[`${4 - listing.search.blocked.length} solutions`]]);
});
