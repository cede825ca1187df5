import type { Listing } from './listing.ts';
import { partsOf } from './parts.ts';

export const listing: Listing = (dialect) => {
  const { base, pastEnd, pseudocode, python, typescript } = partsOf(dialect);
  return {
    pseudocode: `
function solve(row)
  if the board is full
    if no two queens attack each other @test
      record the board @solution
?given   else if row has a given queen, solve(row + 1)
  else for each unused col ${pseudocode.span}
?blocked     if (row, col) is blocked, skip it
    place a queen at (row, col) @place
    solve(row + 1) @recurse
?first     if a solution was recorded, return
    remove the queen from (row, col) @backtrack

solve(${base}) @start`,

    python: `
def solve(row):
    if ${pastEnd}:
        if is_valid(queens): @test
            solutions.append(dict(queens)) @solution
        return
?given     if row in queens: return solve(row + 1)
    for col in ${python.span}:
        if col in queens.values(): continue
?blocked         if (row, col) in blocked: continue
        queens[row] = col @place
        solve(row + 1) @recurse
?first         if solutions: return
        del queens[row] @backtrack

def is_valid(queens):
    return all(abs(queens[a] - queens[b]) != b - a
               for a in queens for b in queens if a < b)
${python.run(`solutions = []\nsolve(${base})`)}`,

    typescript: `
function solve(row: number): void {
  if (${typescript.pastEnd}) {
    if (isValid(queens)) @test
      solutions.push({ ...queens }); @solution
    return;
  }
?given   if (row in queens) return solve(row + 1);
  ${typescript.loop} {
    if (Object.values(queens).includes(col)) continue;
?blocked     if (isBlocked(row, col)) continue;
    queens[row] = col; @place
    solve(row + 1); @recurse
?first     if (solutions.length) return;
    delete queens[row]; @backtrack
  }
}

function isValid(queens: Queens): boolean {
  const cols = Object.values(queens);
  return cols.every((col, a) =>
    cols.every((other, b) => a >= b || Math.abs(col - other) !== b - a));
}
${typescript.run(`const solutions: Queens[] = [];\nsolve(${base});`)}`,
  };
};
