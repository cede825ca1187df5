import { raysToQueens } from '../rules/rays.ts';
import type { Dialect } from './listing.ts';
import { createParts, type ScriptOverrides, type WriteSquare } from './parts.ts';

/** The parts of a backtracking program that depend on how it tests for attacks. */
interface BoardCode {
  isSafe: string;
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

export function writePseudocodeHelpers(dialect: Dialect): string {
  const { given, attackTest } = dialect;
  const head = `
function isSafe(row, col)
?blocked   if the square is blocked, return false`;
  return {
    rays: createParts(dialect).pseudocode.isSafe(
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

export function createPythonBoardCode(dialect: Dialect): BoardCode {
  const { n, given, attackTest } = dialect;
  const { base, writeEach, python } = createParts(dialect);
  const assign: WriteSquare = (row, col) => `queens[${row}] = ${col}`;
  const call: WriteSquare = (row, col) => `place_queen(${row}, ${col})`;
  const head = `
def is_safe(row, col):
?blocked     if (row, col) in blocked: return False`;
  const list = (place: WriteSquare, ...sets: string[]) => ({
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
      shown: base ? 'queens[1:]' : 'queens',
    },
  });

  return {
    rays: {
      isSafe: 'is_safe(queens, row, col)',
      hasGiven: 'row in queens',
      place: assign,
      remove: 'del queens[row]',
      copy: 'dict(queens)',
      helpers: python.isSafe(raysToQueens(dialect)),
    },
    abs: {
      ...list(assign),
      remove: 'queens[row] = None',
      helpers: `${head}
    for r in ${given.length ? python.span : `range(${base ? '1, ' : ''}row)`}:
        c = queens[r]
?given         if c is None: continue
        if c == col or abs(c - col) == abs(r - row):
            return False
    return True`,
    },
    sets: {
      ...list(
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

export function createTypescriptBoardCode(dialect: Dialect): BoardCode {
  const { n, given, attackTest } = dialect;
  const { base, within, writeEach, typescript } = createParts(dialect);
  const assign: WriteSquare = (row, col) => `queens[${row}] = ${col};`;
  const call: WriteSquare = (row, col) => `placeQueen(${row}, ${col});`;
  const head = `
function isSafe(row: number, col: number): boolean {
?blocked   if (isBlocked(row, col)) return false;`;
  const list = (place: WriteSquare, ...sets: string[]) => ({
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
      shown: base ? 'queens.slice(1)' : 'queens',
    },
  });

  return {
    rays: {
      isSafe: 'isSafe(queens, row, col)',
      hasGiven: 'row in queens',
      place: assign,
      remove: 'delete queens[row];',
      copy: '{ ...queens }',
      helpers: typescript.isSafe(raysToQueens(dialect)),
    },
    abs: {
      ...list(assign),
      remove: 'queens[row] = EMPTY;',
      helpers: `${head}
  for (let r = ${base}; r ${given.length ? `${within} n` : '< row'}; r++) {
    const c = queens[r]!;
?given     if (c === EMPTY) continue;
    if (c === col || Math.abs(c - col) === Math.abs(r - row))
      return false;
  }
  return true;
}`,
    },
    sets: {
      ...list(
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
