// This is the code that the page shows for brute force. In these programs, a line that begins with
// `?all` or `?first` appears only in a search with that goal, and one with `?given` or `?blocked`
// only if the puzzle has such squares. The `@tag` at the end of a line links it to a kind of step.

import type { Programs } from '../../../core/listings/listing.ts';
import type { ListingOptions, QueensListing } from './listing.ts';
import { createParts } from './parts.ts';

function programs(options: ListingOptions): Programs {
  const { base, stopsAtFirst, pastEnd, pseudocode, python, typescript } = createParts(options);
  return {
    pseudocode: `
function solve(row)
  if the board is full
    if no two queens attack each other @test
      ${stopsAtFirst ? 'return true' : 'record the board'} @solution
?given   else if row has a given queen, ${stopsAtFirst ? 'return ' : ''}solve(row + 1)
  else for each unused col ${pseudocode.indices}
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
            ${stopsAtFirst ? 'return True' : 'solutions.append(dict(queens))'} @solution
        return${stopsAtFirst ? ' False' : ''}
?given     if row in queens: return solve(row + 1)
    for col in ${python.indices}:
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
function solve(row: number): ${stopsAtFirst ? 'boolean' : 'void'} {
  if (${typescript.pastEnd}) {
    if (isValid(queens)) @test
      ${stopsAtFirst ? 'return true' : 'solutions.push({ ...queens })'}; @solution
    return${stopsAtFirst ? ' false' : ''};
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
