// The backtracking listing can test for attacks in three ways: by walking `rays` from the square,
// by comparing it with each queen using `abs`, or with `sets` of the columns and diagonals in use.
// A line that begins with `?given` or `?blocked` appears only if the puzzle has such squares.

import { raysToQueens } from '../rules/rays.ts';
import type { ListingOptions } from './listing.ts';
import { createParts, type ScriptOverrides, type WriteSquare } from './parts.ts';

/** The parts of a backtracking program that depend on how it tests for attacks. */
interface BoardCode {
  isSafe: string;
  /** The condition that is true if `row` already has a given queen. */
  hasGiven: string;
  place: WriteSquare;
  remove: string;
  /** An expression that copies the board, to keep it as a solution. */
  copy: string;
  helpers: string;
  /** This is omitted if the language's default board and output are used. */
  script?: ScriptOverrides;
}

/** The "three sets" test's sets, each with the expression for a square's column or diagonal. */
const SETS = [
  ['cols', 'col'],
  ['diagonals', 'row - col'],
  ['antidiagonals', 'row + col'],
];

export const writeEachSet = (write: (set: string, line: string) => string, separator = '\n') =>
  SETS.map(([set, line]) => write(set, line)).join(separator);

export function writePseudocodeHelpers(options: ListingOptions): string {
  const { given, attackTest } = options;
  const head = `
function isSafe(row, col)
?blocked   if the square is blocked, return false`;
  return {
    rays: createParts(options).pseudocode.isSafe(
      given.length
        ? 'both ways on the column and each diagonal'
        : 'back along the column and both diagonals',
    ),
    abs: `${head}
  for each ${given.length ? 'row r that has a queen' : 'earlier row r'}
    c ← queens[r]
    if c = col or abs(c − col) = abs(r − row), return false
  return true`,
    sets: `${head}
${writeEachSet((set, line) => `  if ${line} is in ${set}, return false`)}
  return true

function placeQueen(row, col)
  queens[row] ← col
${writeEachSet((set, line) => `  add ${line} to ${set}`)}

function removeQueen(row, col)
  queens[row] ← empty
${writeEachSet((set, line) => `  remove ${line} from ${set}`)}`.replaceAll('-', '−'),
  }[attackTest];
}

export function createPythonBoardCode(options: ListingOptions): BoardCode {
  const { n, given, attackTest } = options;
  const { base, writeEach, python } = createParts(options);
  const assign: WriteSquare = (row, col) => `queens[${row}] = ${col}`;
  const call: WriteSquare = (row, col) => `place_queen(${row}, ${col})`;
  const head = `
def is_safe(row, col):
?blocked     if (row, col) in blocked: return False`;
  const withArrayBoard = (place: WriteSquare, ...sets: string[]) => ({
    isSafe: 'is_safe(row, col)',
    hasGiven: 'queens[row] is not None',
    place,
    copy: 'list(queens)',
    script: {
      board: [
        `n = ${n}`,
        `queens = [None] * ${base ? '(n + 1)' : 'n'}  # row -> col`,
        ...sets,
        ...writeEach(given, place),
      ].join('\n'),
      success: base ? 'queens[1:]' : 'queens',
    },
  });

  return {
    rays: {
      isSafe: 'is_safe(queens, row, col)',
      hasGiven: 'row in queens',
      place: assign,
      remove: 'del queens[row]',
      copy: 'dict(queens)',
      helpers: python.isSafe(raysToQueens(options)),
    },
    abs: {
      ...withArrayBoard(assign),
      remove: 'queens[row] = None',
      helpers: `${head}
    for r in ${given.length ? python.indices : `range(${base ? '1, ' : ''}row)`}:
        c = queens[r]
?given         if c is None: continue
        if c == col or abs(c - col) == abs(r - row):
            return False
    return True`,
    },
    sets: {
      ...withArrayBoard(
        call,
        writeEachSet((set) => `${set} = set()`),
      ),
      remove: 'remove_queen(row, col)',
      helpers: `${head}
    return (${writeEachSet((set, line) => `${line} not in ${set}`, '\n            and ')})

def place_queen(row, col):
    queens[row] = col
${writeEachSet((set, line) => `    ${set}.add(${line})`)}

def remove_queen(row, col):
    queens[row] = None
${writeEachSet((set, line) => `    ${set}.remove(${line})`)}`,
    },
  }[attackTest];
}

export function createTypescriptBoardCode(options: ListingOptions): BoardCode {
  const { n, given, attackTest } = options;
  const { base, lessThan, writeEach, typescript } = createParts(options);
  const assign: WriteSquare = (row, col) => `queens[${row}] = ${col};`;
  const call: WriteSquare = (row, col) => `placeQueen(${row}, ${col});`;
  const head = `
function isSafe(row: number, col: number): boolean {
?blocked   if (isBlocked(row, col)) return false;`;
  const withArrayBoard = (place: WriteSquare, ...sets: string[]) => ({
    isSafe: 'isSafe(row, col)',
    hasGiven: 'queens[row] !== EMPTY',
    place,
    copy: '[...queens]',
    script: {
      board: [
        'type Queens = number[]; // row -> col',
        `const n = ${n};`,
        'const EMPTY = -1;',
        `const queens: Queens = Array(${base ? 'n + 1' : 'n'}).fill(EMPTY);`,
        ...sets,
        ...writeEach(given, place),
      ].join('\n'),
      success: base ? 'queens.slice(1)' : 'queens',
    },
  });

  return {
    rays: {
      isSafe: 'isSafe(queens, row, col)',
      hasGiven: 'row in queens',
      place: assign,
      remove: 'delete queens[row];',
      copy: '{ ...queens }',
      helpers: typescript.isSafe(raysToQueens(options)),
    },
    abs: {
      ...withArrayBoard(assign),
      remove: 'queens[row] = EMPTY;',
      helpers: `${head}
  for (let r = ${base}; r ${given.length ? `${lessThan} n` : '< row'}; r++) {
    const c = queens[r]!;
?given     if (c === EMPTY) continue;
    if (c === col || Math.abs(c - col) === Math.abs(r - row))
      return false;
  }
  return true;
}`,
    },
    sets: {
      ...withArrayBoard(
        call,
        writeEachSet((set) => `const ${set} = new Set<number>();`),
      ),
      remove: 'removeQueen(row, col);',
      helpers: `${head}
  return ${writeEachSet((set, line) => `!${set}.has(${line})`, '\n    && ')};
}

function placeQueen(row: number, col: number) {
  queens[row] = col;
${writeEachSet((set, line) => `  ${set}.add(${line});`)}
}

function removeQueen(row: number, col: number) {
  queens[row] = EMPTY;
${writeEachSet((set, line) => `  ${set}.delete(${line});`)}
}`,
    },
  }[attackTest];
}
