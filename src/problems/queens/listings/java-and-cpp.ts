import { raysToQueens } from '../rules/rays.ts';
import { eachSet } from './attack-tests.ts';
import type { Dialect } from './listing.ts';
import { partsOf, type WriteSquare } from './parts.ts';

/** Backtracking's functions read alike in Java and C++, but for these words. */
interface Words {
  bool: string;
  abs: string;
  /** A set's methods. */
  has: string;
  add: string;
  remove: string;
  /** Opens a loop over RAYS, with each one's steps in `dr` and `dc`. */
  forEachRay: string;
  refuseBlocked: string;
  /** A statement that prints these values on one line. */
  print: (...values: string[]) => string;
}

const JAVA: Words = {
  bool: 'boolean',
  abs: 'Math.abs',
  has: 'contains',
  add: 'add',
  remove: 'remove',
  forEachRay: `for (int[] ray : RAYS) {
    int dr = ray[0], dc = ray[1];`,
  refuseBlocked: `
?blocked   for (int[] square : BLOCKED)
?blocked     if (square[0] == row && square[1] == col)
?blocked       return false;`,
  print: (...values) => `System.out.println(${values.join(' + ')});`,
};

const CPP: Words = {
  bool: 'bool',
  abs: 'std::abs',
  has: 'count',
  add: 'insert',
  remove: 'erase',
  forEachRay: 'for (auto [dr, dc] : RAYS) {',
  refuseBlocked: `
?blocked   if (BLOCKED.count({row, col})) return false;`,
  print: (...values) => `std::cout << ${values.join(' << ')} << std::endl;`,
};

const pair: WriteSquare = (row, col) => `{${row}, ${col}}`;

/** An initializer with at most six pairs to a line. */
const pairs = (written: string[]) =>
  `{${written.map((text, index) => (index % 6 ? ' ' : '\n  ') + text).join(',')}\n};`;

/** The pieces that both programs are made of. A piece that a search has no use for is empty. */
function piecesOverlay(dialect: Dialect, words: Words) {
  const { given, blocked, attackTest } = dialect;
  const { base, first, within, pastEnd, each } = partsOf(dialect);
  const usesSets = attackTest === 'sets';
  const place: WriteSquare = (row, col) =>
    usesSets ? `placeQueen(${row}, ${col});` : `queens[${row}] = ${col};`;
  const ending = (statement: string) =>
    first ? `return ${statement};` : `{ ${statement}; return; }`;

  const restOfHelpers = {
    rays: `
  ${words.forEachRay}
    int r = row + dr, c = col + dc;
    while (${base} <= r && r ${within} n && ${base} <= c && c ${within} n) {
      if (queens[r] == c) return false;
      r += dr;
      c += dc;
    }
  }
  return true;
}`,
    abs: `
  for (int r = ${base}; r ${given.length ? `${within} n` : '< row'}; r++) {
    int c = queens[r];
?given     if (c == EMPTY) continue;
    if (c == col || ${words.abs}(c - col) == ${words.abs}(r - row))
      return false;
  }
  return true;
}`,
    sets: `
  return ${eachSet((set, line) => `!${set}.${words.has}(${line})`, '\n    && ')};
}

void placeQueen(int row, int col) {
  queens[row] = col;
${eachSet((set, line) => `  ${set}.${words.add}(${line});`)}
}

void removeQueen(int row, int col) {
  queens[row] = EMPTY;
${eachSet((set, line) => `  ${set}.${words.remove}(${line});`)}
}`,
  }[attackTest];

  return {
    size: base ? 'n + 1' : 'n',
    rays: (declaration: string) =>
      attackTest === 'rays'
        ? `\n${declaration} = ${pairs(raysToQueens(dialect).map((ray) => pair(...ray)))}`
        : '',
    blocked: (declaration: string) =>
      blocked.length ? `\n${declaration} = ${pairs(each(blocked, pair))}` : '',
    ifSets: (code: string) => (usesSets ? `\n${code}` : ''),

    functions: `
${first ? words.bool : 'void'} solve(int row) {
  if (${pastEnd}) ${ending(first ? 'true' : 'solutions++')} @solution
?given   if (queens[row] != EMPTY) ${ending('solve(row + 1)')}
  for (int col = ${base}; col ${within} n; col++) {
    if (!isSafe(row, col)) continue; @check
    ${place('row', 'col')} @place
?all     solve(row + 1); @recurse
?first     if (solve(row + 1)) return true; @recurse
    ${usesSets ? 'removeQueen(row, col);' : 'queens[row] = EMPTY;'} @backtrack
  }
?first   return false; @return
}

${words.bool} isSafe(int row, int col) {${words.refuseBlocked}${restOfHelpers}`,

    main: `${each(given, (row, col) => `\n  ${place(row, col)}`).join('')}
?all   solve(${base}); @start
?all   ${words.print('solutions', '" solutions"')}
?first   ${words.bool} found = solve(${base}); @start
?first   if (found) {
?first     for (int row = ${base}; row ${within} n; row++)
?first       ${words.print('row', '": "', 'queens[row]')}
?first   } else {
?first     ${words.print('"No solution"')}
?first   }`,
  };
}

export function javaProgram(dialect: Dialect): string {
  const { size, rays, blocked, ifSets, functions, main } = piecesOverlay(dialect, JAVA);
  const members = `
final int n = ${dialect.n};
final int EMPTY = -1;${rays('final int[][] RAYS')}${blocked('final int[][] BLOCKED')}
int[] queens = new int[${size}]; // row -> col${ifSets(eachSet((set) => `Set<Integer> ${set} = new HashSet<>();`))}
?all int solutions = 0;
${functions}

void main(String[] args) {
  Arrays.fill(queens, EMPTY);${main}
}`
    // Each member becomes static and is indented, after any condition that its line begins with.
    .replace(/^(\?\w+ )?(?=\w)/gm, '$1static ')
    .replace('static void main', 'public $&')
    .replace(/^(\?\w+ )?(?=.)/gm, '$1  ');
  return `
import java.util.*;

public class Queens {${members}
}`;
}

export function cppProgram(dialect: Dialect): string {
  const { size, rays, blocked, ifSets, functions, main } = piecesOverlay(dialect, CPP);
  const headers = [
    dialect.attackTest === 'abs' && 'cstdlib',
    'iostream',
    (dialect.attackTest === 'sets' || dialect.blocked.length) && 'set',
    'vector',
  ].filter(Boolean);
  return `
${headers.map((header) => `#include <${header}>`).join('\n')}

const int n = ${dialect.n};
const int EMPTY = -1;${rays('const int RAYS[][2]')}${blocked('const std::set<std::pair<int, int>> BLOCKED')}
std::vector<int> queens(${size}, EMPTY); // row -> col${ifSets(`std::set<int> ${eachSet((set) => set, ', ')};`)}
?all int solutions = 0;

bool isSafe(int row, int col);${ifSets('void placeQueen(int row, int col);\nvoid removeQueen(int row, int col);')}
${functions}

int main() {${main}
  return 0;
}`;
}
