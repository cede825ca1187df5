import type { Programs } from '../../../core/listings/listing.ts';
import type { Dialect, QueensListing } from './listing.ts';
import { createParts } from './parts.ts';

function programs(dialect: Dialect): Programs {
  const { base, first, pastEnd, pseudocode, python, typescript } = createParts(dialect);
  return {
    pseudocode: `
function solve(row)
  if the board is full
    if no two queens attack each other @test
      ${first ? 'return true' : 'record the board'} @solution
?given   else if row has a given queen, ${first ? 'return ' : ''}solve(row + 1)
  else for each unused col ${pseudocode.span}
?blocked     if (row, col) is blocked, skip it
    place a queen at (row, col) @place
?all     solve(row + 1) @recurse
?first     if solve(row + 1), return true @recurse
    remove the queen from (row, col) @backtrack
?first   return false @return

solve(${base}) @start`,

    python: `
def solve(row):
    if ${pastEnd}:
        if is_valid(queens): @test
            ${first ? 'return True' : 'solutions.append(dict(queens))'} @solution
        return${first ? ' False' : ''}
?given     if row in queens: return solve(row + 1)
    for col in ${python.span}:
        if col in queens.values(): continue
?blocked         if (row, col) in blocked: continue
        queens[row] = col @place
?all         solve(row + 1) @recurse
?first         if solve(row + 1): return True @recurse
        del queens[row] @backtrack
?first     return False @return

def is_valid(queens):
    return all(abs(queens[a] - queens[b]) != b - a
               for a in queens for b in queens if a < b)
${python.run(`solve(${base})`)}`,

    typescript: `
function solve(row: number): ${first ? 'boolean' : 'void'} {
  if (${typescript.pastEnd}) {
    if (isValid(queens)) @test
      ${first ? 'return true' : 'solutions.push({ ...queens })'}; @solution
    return${first ? ' false' : ''};
  }
?given   if (row in queens) return solve(row + 1);
  ${typescript.loop} {
    if (Object.values(queens).includes(col)) continue;
?blocked     if (isBlocked(row, col)) continue;
    queens[row] = col; @place
?all     solve(row + 1); @recurse
?first     if (solve(row + 1)) return true; @recurse
    delete queens[row]; @backtrack
  }
?first   return false; @return
}

function isValid(queens: Queens): boolean {
  const cols = Object.values(queens);
  return cols.every((col, a) =>
    cols.every((other, b) => a >= b || Math.abs(col - other) !== b - a));
}
${typescript.run(`solve(${base})`)}`,
  };
}

export const listing: QueensListing = { programs };
