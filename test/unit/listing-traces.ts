// Makes a listing print what it does, and compares that with what it should do.

import { execFileSync } from 'node:child_process';
import ts from 'typescript';
import { expect } from 'vitest';
import { eventsOf } from './support.ts';
import { linesFor } from './listing-cases.ts';
import { solveByDefinition } from './listing-solver.ts';

/**
 * Statements that print the square just filled, the solutions and `found`. Java and C++ only count
 * their solutions, so they print each one as they count it.
 */
const PROBES = {
  typescript: {
    place: (row, col) => ` console.log('place', ${row}, ${col});`,
    solutions: `\nfor (const each of solutions) console.log('solution', each);`,
    found: ` console.log('found', found);`,
  },
  python: {
    place: (row, col) => `; print("place", ${row}, ${col})`,
    solutions: '\nfor each in solutions: print("solution", each)',
    found: '; print("found", repr(found))',
  },
  java: {
    place: (row, col) => ` System.out.println("place " + ${row} + " " + ${col});`,
    solution: ' System.out.println("solution " + Arrays.toString(queens));',
    found: ' System.out.println("found " + found);',
  },
  cpp: {
    place: (row, col) => ` std::printf("place %d %d\\n", ${row}, ${col});`,
    solution:
      ' std::printf("solution"); for (int q : queens) std::printf(" %d", q); std::puts("");',
    found: ' std::puts(found ? "found true" : "found false");',
  },
};

/** The listing as a program that also prints its placements, its solutions and what it returned. */
export function tracedProgram(listing, language) {
  const { place, solution = '', solutions = '', found } = PROBES[language];
  const square = listing.conventions.fill === 'rows' ? ['row', 'col'] : ['col', 'row'];
  const first = listing.search.goal === 'first';
  const traced = linesFor(listing, language).map(({ code, tag }) => {
    if (tag === 'place') return code + place(...square);
    if (tag === 'start' && first) return code + found;
    return code.replace('solutions++;', `$&${solution}`);
  });
  return traced.join('\n') + (first ? '' : solutions);
}

/** Programs that share a process print this line after each one's output. */
export const END = 'end of program';

/** Runs a command, and gives the lines that each of its programs printed. */
export const outputsOf = (command, args, options) =>
  execFileSync(command, args, { ...options, encoding: 'utf8', maxBuffer: 2 ** 28 })
    .split(`${END}\n`)
    .map((output) => output.trim().split('\n'));

/** Runs Python listings in one process. One that raises an error prints it, and the rest go on. */
export function runPython(listings, sourceOf = tracedProgram) {
  const runner = `
import json, sys, traceback
for program in json.load(sys.stdin):
    try: exec(program, {})
    except Exception: traceback.print_exc(file=sys.stdout)
    print("${END}")`;
  const input = JSON.stringify(listings.map((listing) => sourceOf(listing, 'python')));
  return outputsOf('python3', ['-c', runner], { input });
}

/** Runs TypeScript, and gives the lines that it printed. */
export function runTypeScript(program) {
  const printed = [];
  const { outputText } = ts.transpileModule(program, { compilerOptions: { target: 'es2022' } });
  const show = (value) => (typeof value === 'object' ? JSON.stringify(value) : value);
  const log = (...values) => printed.push(values.map(show).join(' '));
  new Function('console', outputText)({ log });
  return printed;
}

const numbersIn = (text) => (text.match(/-?\d+/g) ?? []).map(Number);

/** The column of each row, from a printed list or from pairs such as `3: 1` in any order. */
function columnsIn(text) {
  const pairs = [...text.matchAll(/(\d+)"?: ?(\d+)/g)];
  if (pairs.length) return pairs.sort((a, b) => a[1] - b[1]).map((pair) => Number(pair[2]));
  return numbersIn(text);
}

/** Reads what a traced program printed, with rows and columns counted from 0. */
function readTrace(printed, { search, conventions }) {
  const base = conventions.numbering === '0' ? 0 : 1;
  const fromZero = (numbers) => numbers.map((number) => number - base);
  const probed = (word) => printed.filter((line) => line.startsWith(`${word} `));
  const ownOutput = printed.filter((line) => !/^(place|solution|found) /.test(line)).join('\n');
  const placements = probed('place').map((line) => fromZero(numbersIn(line)));
  if (search.goal === 'first') {
    const board = fromZero(columnsIn(ownOutput));
    const found = probed('found').join().toLowerCase();
    return { placements, found, output: board.length ? board : ownOutput };
  }
  // A list that is indexed from 1 has an unused first item.
  const solutions = probed('solution').map((line) => fromZero(columnsIn(line).slice(-search.n)));
  return { placements, solutions, output: ownOutput };
}

/** The placements and solutions of the product's solver, in the form of `solveByDefinition`. */
export function solveByGenerator(search) {
  const placements = [];
  const solutions = [];
  for (const event of eventsOf(search)) {
    if (event.type === 'place') placements.push([event.row, event.col]);
    if (event.type === 'solution') solutions.push(event.queens);
  }
  return { placements, solutions };
}

const solved = new Map();

/** Checks what a traced program printed against the generator and against the tests' own solver. */
export function expectTrace(printed, listing) {
  const { search } = listing;
  if (!solved.has(search))
    solved.set(search, [solveByGenerator(search), solveByDefinition(search)]);
  const trace = readTrace(printed, listing);
  for (const { placements, solutions } of solved.get(search)) {
    expect(trace, listing.name).toEqual(
      search.goal === 'first'
        ? {
            placements,
            found: `found ${solutions.length > 0}`,
            output: solutions[0] ?? 'No solution',
          }
        : { placements, solutions, output: `${solutions.length} solutions` },
    );
  }
}
