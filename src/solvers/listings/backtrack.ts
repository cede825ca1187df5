import { raysToQueens } from '../../puzzle/rays.ts';
import type { Listing } from './listing.ts';
import { partsOf } from './parts.ts';

export const listing: Listing = (dialect) => {
  const { base, pastEnd, pseudocode, python, typescript } = partsOf(dialect);
  const rays = raysToQueens(dialect);
  return {
    pseudocode: `
function solve(row)
  if the board is full, record it and return @solution
?given   if row has a given queen, return solve(row + 1)
  for col ${pseudocode.span}
    if isSafe(row, col) @check
      place a queen at (row, col) @place
      solve(row + 1) @recurse
?first       if a solution was recorded, return
      remove the queen from (row, col) @backtrack
${pseudocode.isSafe(dialect.given.length ? 'both ways on the column and each diagonal' : 'back along the column and both diagonals')}

solve(${base}) @start`,

    python: `
def solve(row):
    if ${pastEnd}: return solutions.append(dict(queens)) @solution
?given     if row in queens: return solve(row + 1)
    for col in ${python.span}:
        if is_safe(queens, row, col): @check
            queens[row] = col @place
            solve(row + 1) @recurse
?first             if solutions: return
            del queens[row] @backtrack
${python.isSafe(rays)}
${python.run(`solutions = []\nsolve(${base})`)}`,

    typescript: `
function solve(row: number) {
  if (${typescript.pastEnd}) solutions.push({ ...queens }); @solution
?given   else if (row in queens) solve(row + 1);
  else ${typescript.loop} {
    if (!isSafe(queens, row, col)) continue; @check
    queens[row] = col; @place
    solve(row + 1); @recurse
?first     if (solutions.length) return;
    delete queens[row]; @backtrack
  }
}
${typescript.isSafe(rays)}
${typescript.run(`const solutions: Queens[] = [];\nsolve(${base});`)}`,
  };
};
