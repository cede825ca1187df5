// In these fragments of programs, a line that begins with `?all` or `?first` appears only in a
// search with that goal, and one with `?given` or `?blocked` only if the puzzle has such squares.
// The `@tag` at the end of a line links it to a kind of step.

import type { Square } from '../rules/puzzle.ts';
import type { Ray } from '../rules/rays.ts';
import type { ListingOptions } from './listing.ts';

/** Writes code about a square, whose row and column may be numbers or the names of variables. */
export type WriteSquare = (row: number | string, col: number | string) => string;

/** Overrides for the last lines of a program, which set up the board and print the result. */
export interface ScriptOverrides {
  /** The code that declares `n` and `queens`, with the given queens on the board. */
  board?: string;
  /** The code that declares `solutions`, and whatever else the first call needs. */
  setUp?: string;
  /** The expression to print when the first call returns true. */
  success?: string;
  /** The message to print when it returns false. */
  failure?: string;
}

/** Returns the code fragments that the strategies' listings share, written for these options. */
export function createParts({ n, given, blocked, goal, base }: ListingOptions) {
  const writeEach = (squares: readonly Square[], write: WriteSquare) =>
    squares.map(([row, col]) => write(row + base, col + base));
  const list = (squares: readonly Square[], write: WriteSquare) =>
    writeEach(squares, write).join(', ');
  const givenQueens = list(given, (row, col) => `${row}: ${col}`);
  const lessThan = base ? '<=' : '<';

  const pythonPuzzle = (board = `n = ${n}\nqueens = {${givenQueens}}  # row -> col`) => `
${board}
?blocked blocked = {${list(blocked, (row, col) => `(${row}, ${col})`)}}`;

  const typescriptPuzzle = (
    board = `type Queens = Record<number, number>; // row -> col
const n = ${n};
const queens: Queens = {${givenQueens && ` ${givenQueens} `}};`,
  ) => `
${board}
?blocked const blocked = [${list(blocked, (row, col) => `[${row}, ${col}]`)}];
?blocked const isBlocked = (row: number, col: number) =>
?blocked   blocked.some(([r, c]) => r === row && c === col);`;

  return {
    /** The number of the first row and of the first column. */
    base,
    stopsAtFirst: goal === 'first',
    /** The operator that compares a row or column with n, and is true while it is on the board. */
    lessThan,
    /** Writes each square with its row and column counted from `base`. */
    writeEach,
    /** The condition that is true once the last row has been filled. */
    pastEnd: base ? 'row > n' : 'row == n',

    pseudocode: {
      /** In each language, `indices` runs through all the rows or all the columns. */
      indices: base ? 'from 1 to n' : 'from 0 to n − 1',
      isSafe: (directions: string) => `
function isSafe(row, col)
?blocked   if the square is blocked, return false
  for each direction: ${directions}
    walk from the square to the edge
    if the walk meets a queen, return false
  return true`,
    },

    python: {
      indices: base ? 'range(1, n + 1)' : 'range(n)',
      isSafe: (rays: readonly Ray[]) => `
def is_safe(queens, row, col):
?blocked     if (row, col) in blocked: return False
    for dr, dc in [${rays.map(([dr, dc]) => `(${dr}, ${dc})`).join(', ')}]:
        r, c = row + dr, col + dc
        while ${base} <= r ${lessThan} n and ${base} <= c ${lessThan} n:
            if queens.get(r) == c: return False
            r, c = r + dr, c + dc
    return True`,
      puzzle: pythonPuzzle,
      /** Writes the code that declares the puzzle, makes the first call and prints the result. */
      run: (
        call: string,
        {
          board,
          setUp = '?all solutions = []',
          success = 'queens',
          failure = 'No solution',
        }: ScriptOverrides = {},
      ) => `${pythonPuzzle(board)}
${setUp}
?all ${call} @start
?all print(len(solutions), "solutions")
?first found = ${call} @start
?first print(${success} if found else "${failure}")`,
    },

    typescript: {
      pastEnd: base ? 'row > n' : 'row === n',
      loop: `for (let col = ${base}; col ${lessThan} n; col++)`,
      indices: `Array.from({ length: n }, (_, i) => ${base ? 'i + 1' : 'i'})`,
      isSafe: (rays: readonly Ray[]) => `
function isSafe(queens: Queens, row: number, col: number): boolean {
?blocked   if (isBlocked(row, col)) return false;
  for (const [dr, dc] of [${rays.map(([dr, dc]) => `[${dr}, ${dc}]`).join(', ')}] as const) {
    let [r, c] = [row + dr, col + dc];
    while (${base} <= r && r ${lessThan} n && ${base} <= c && c ${lessThan} n) {
      if (queens[r] === c) return false;
      [r, c] = [r + dr, c + dc];
    }
  }
  return true;
}`,
      puzzle: typescriptPuzzle,
      run: (
        call: string,
        {
          board,
          setUp = '?all const solutions: Queens[] = [];',
          success = 'queens',
          failure = 'No solution',
        }: ScriptOverrides = {},
      ) => `${typescriptPuzzle(board)}
${setUp}
?all ${call}; @start
?all console.log(solutions.length, 'solutions');
?first const found = ${call}; @start
?first console.log(found ? ${success} : '${failure}');`,
    },
  };
}
