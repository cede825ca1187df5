import type { Square } from '../../puzzle/puzzle.ts';
import type { Ray } from '../../puzzle/rays.ts';
import type { Dialect } from './listing.ts';

/** The pieces that the strategies' listings share, in one dialect. */
export function partsOf({ n, given, blocked, base }: Dialect) {
  const list = (squares: readonly Square[], write: (row: number, col: number) => string) =>
    squares.map(([row, col]) => write(row + base, col + base)).join(', ');
  const givenQueens = list(given, (row, col) => `${row}: ${col}`);
  const within = base ? '<=' : '<';

  return {
    base,
    /** Holds once the last row has been filled. */
    pastEnd: base ? 'row > n' : 'row == n',

    pseudocode: {
      span: base ? 'from 1 to n' : 'from 0 to n − 1',
      isSafe: (directions: string) => `
function isSafe(row, col)
?blocked   if the square is blocked, return false
  for each direction: ${directions}
    walk from the square to the edge
    if the walk meets a queen, return false
  return true`,
    },

    python: {
      span: base ? 'range(1, n + 1)' : 'range(n)',
      isSafe: (rays: readonly Ray[]) => `
def is_safe(queens, row, col):
?blocked     if (row, col) in blocked: return False
    for dr, dc in [${rays.map(([dr, dc]) => `(${dr}, ${dc})`).join(', ')}]:
        r, c = row + dr, col + dc
        while ${base} <= r ${within} n and ${base} <= c ${within} n:
            if queens.get(r) == c: return False
            r, c = r + dr, c + dc
    return True`,
      run: (start: string) => `
n = ${n}
queens = {${givenQueens}}  # row -> col
?blocked blocked = {${list(blocked, (row, col) => `(${row}, ${col})`)}}
${start} @start
print(len(solutions), "solutions")`,
    },

    typescript: {
      pastEnd: base ? 'row > n' : 'row === n',
      loop: `for (let col = ${base}; col ${within} n; col++)`,
      span: `Array.from({ length: n }, (_, i) => ${base ? 'i + 1' : 'i'})`,
      isSafe: (rays: readonly Ray[]) => `
function isSafe(queens: Queens, row: number, col: number): boolean {
?blocked   if (isBlocked(row, col)) return false;
  for (const [dr, dc] of [${rays.map(([dr, dc]) => `[${dr}, ${dc}]`).join(', ')}] as const) {
    let [r, c] = [row + dr, col + dc];
    while (${base} <= r && r ${within} n && ${base} <= c && c ${within} n) {
      if (queens[r] === c) return false;
      [r, c] = [r + dr, c + dc];
    }
  }
  return true;
}`,
      run: (start: string) => `
type Queens = Record<number, number>; // row -> col
const n = ${n};
const queens: Queens = {${givenQueens && ` ${givenQueens} `}};
?blocked const blocked = [${list(blocked, (row, col) => `[${row}, ${col}]`)}];
?blocked const isBlocked = (row: number, col: number) =>
?blocked   blocked.some(([r, c]) => r === row && c === col);
${start} @start
console.log(solutions.length, 'solutions');`,
    },
  };
}
