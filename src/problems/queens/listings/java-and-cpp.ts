// This is the Java and C++ code that the page shows for plain backtracking. In these programs, a
// line that begins with `?all` or `?first` appears only in a search with that goal, and one with
// `?given` or `?blocked` only if the puzzle has such squares. The `@tag` at the end of a line links
// it to a kind of step.

import { raysToQueens } from '../rules/rays.ts';
import { writeEachSet } from './attack-tests.ts';
import type { ListingOptions } from './listing.ts';
import { createParts, type WriteSquare } from './parts.ts';

/** The backtracking functions are the same in Java and C++, except for these fragments. */
interface Syntax {
  bool: string;
  abs: string;
  /** `has`, `add` and `remove` are the names of a set's methods. */
  has: string;
  add: string;
  remove: string;
  /** Opens a loop over RAYS, with each ray's direction in `dr` and `dc`. */
  forEachRay: string;
  rejectBlocked: string;
  /** Writes a statement that prints these values on one line. */
  print: (...values: string[]) => string;
}

const JAVA: Syntax = {
  bool: 'boolean',
  abs: 'Math.abs',
  has: 'contains',
  add: 'add',
  remove: 'remove',
  forEachRay: `for (int[] ray : RAYS) {
    int dr = ray[0], dc = ray[1];`,
  rejectBlocked: `
?blocked   for (int[] square : BLOCKED)
?blocked     if (square[0] == row && square[1] == col)
?blocked       return false;`,
  print: (...values) => `System.out.println(${values.join(' + ')});`,
};

const CPP: Syntax = {
  bool: 'bool',
  abs: 'std::abs',
  has: 'count',
  add: 'insert',
  remove: 'erase',
  forEachRay: 'for (auto [dr, dc] : RAYS) {',
  rejectBlocked: `
?blocked   if (BLOCKED.count({row, col})) return false;`,
  print: (...values) => `std::cout << ${values.join(' << ')} << std::endl;`,
};

const writePair: WriteSquare = (row, col) => `{${row}, ${col}}`;

/** Writes an array initializer with at most six pairs on each line. */
const writePairs = (written: string[]) =>
  `{${written.map((text, index) => (index % 6 ? ' ' : '\n  ') + text).join(',')}\n};`;

/** Returns the fragments of both programs. A fragment is empty if this search does not need it. */
function createFragments(options: ListingOptions, syntax: Syntax) {
  const { given, blocked, attackTest } = options;
  const { base, stopsAtFirst, lessThan, pastEnd, writeEach } = createParts(options);
  const usesSets = attackTest === 'sets';
  const place: WriteSquare = (row, col) =>
    usesSets ? `placeQueen(${row}, ${col});` : `queens[${row}] = ${col};`;
  const writeReturn = (statement: string) =>
    stopsAtFirst ? `return ${statement};` : `{ ${statement}; return; }`;

  const restOfHelpers = {
    rays: `
  ${syntax.forEachRay}
    int r = row + dr, c = col + dc;
    while (${base} <= r && r ${lessThan} n && ${base} <= c && c ${lessThan} n) {
      if (queens[r] == c) return false;
      r += dr;
      c += dc;
    }
  }
  return true;
}`,
    abs: `
  for (int r = ${base}; r ${given.length ? `${lessThan} n` : '< row'}; r++) {
    int c = queens[r];
?given     if (c == EMPTY) continue;
    if (c == col || ${syntax.abs}(c - col) == ${syntax.abs}(r - row))
      return false;
  }
  return true;
}`,
    sets: `
  return ${writeEachSet((set, line) => `!${set}.${syntax.has}(${line})`, '\n    && ')};
}

void placeQueen(int row, int col) {
  queens[row] = col;
${writeEachSet((set, line) => `  ${set}.${syntax.add}(${line});`)}
}

void removeQueen(int row, int col) {
  queens[row] = EMPTY;
${writeEachSet((set, line) => `  ${set}.${syntax.remove}(${line});`)}
}`,
  }[attackTest];

  return {
    size: base ? 'n + 1' : 'n',
    rays: (declaration: string) =>
      attackTest === 'rays'
        ? `\n${declaration} = ${writePairs(raysToQueens(options).map((ray) => writePair(...ray)))}`
        : '',
    blocked: (declaration: string) =>
      blocked.length ? `\n${declaration} = ${writePairs(writeEach(blocked, writePair))}` : '',
    ifSets: (code: string) => (usesSets ? `\n${code}` : ''),

    functions: `
${stopsAtFirst ? syntax.bool : 'void'} solve(int row) {
  if (${pastEnd}) ${writeReturn(stopsAtFirst ? 'true' : 'solutions++')} @solution
?given   if (queens[row] != EMPTY) ${writeReturn('solve(row + 1)')}
  for (int col = ${base}; col ${lessThan} n; col++) {
    if (!isSafe(row, col)) continue; @check
    ${place('row', 'col')} @place
?all     solve(row + 1); @recurse
?first     if (solve(row + 1)) return true; @recurse
    ${usesSets ? 'removeQueen(row, col);' : 'queens[row] = EMPTY;'} @backtrack
  }
?first   return false; @return
}

${syntax.bool} isSafe(int row, int col) {${syntax.rejectBlocked}${restOfHelpers}`,

    main: `${writeEach(given, (row, col) => `\n  ${place(row, col)}`).join('')}
?all   solve(${base}); @start
?all   ${syntax.print('solutions', '" solutions"')}
?first   ${syntax.bool} found = solve(${base}); @start
?first   if (found) {
?first     for (int row = ${base}; row ${lessThan} n; row++)
?first       ${syntax.print('row', '": "', 'queens[row]')}
?first   } else {
?first     ${syntax.print('"No solution"')}
?first   }`,
  };
}

export function writeJava(options: ListingOptions): string {
  const { size, rays, blocked, ifSets, functions, main } = createFragments(options, JAVA);
  const members = `
final int n = ${options.n};
final int EMPTY = -1;${rays('final int[][] RAYS')}${blocked('final int[][] BLOCKED')}
int[] queens = new int[${size}]; // row -> col${ifSets(writeEachSet((set) => `Set<Integer> ${set} = new HashSet<>();`))}
?all int solutions = 0;
${functions}

void main(String[] args) {
  Arrays.fill(queens, EMPTY);${main}
}`
    // Make each member static and indent it, after any condition such as `?all ` on its line.
    .replace(/^(\?\w+ )?(?=\w)/gm, '$1static ')
    .replace('static void main', 'public $&')
    .replace(/^(\?\w+ )?(?=.)/gm, '$1  ');
  return `
import java.util.*;

public class Queens {${members}
}`;
}

export function writeCpp(options: ListingOptions): string {
  const { size, rays, blocked, ifSets, functions, main } = createFragments(options, CPP);
  const headers = [
    options.attackTest === 'abs' && 'cstdlib',
    'iostream',
    (options.attackTest === 'sets' || options.blocked.length) && 'set',
    'vector',
  ].filter(Boolean);
  return `
${headers.map((header) => `#include <${header}>`).join('\n')}

const int n = ${options.n};
const int EMPTY = -1;${rays('const int RAYS[][2]')}${blocked('const std::set<std::pair<int, int>> BLOCKED')}
std::vector<int> queens(${size}, EMPTY); // row -> col${ifSets(`std::set<int> ${writeEachSet((set) => set, ', ')};`)}
?all int solutions = 0;

bool isSafe(int row, int col);${ifSets('void placeQueen(int row, int col);\nvoid removeQueen(int row, int col);')}
${functions}

int main() {${main}
  return 0;
}`;
}
