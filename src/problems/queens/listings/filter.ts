// This is the code that the page shows for "Filter, then copy". In these programs, a line that
// begins with `?all` or `?first` appears only in a search with that goal, and one with `?given` or
// `?blocked` only if the puzzle has such squares. The `@tag` at the end of a line links it to a
// kind of step.

import type { Programs } from '../../../core/listings/listing.ts';
import { RAYS } from '../rules/rays.ts';
import type { ListingOptions, QueensListing } from './listing.ts';
import { createParts } from './parts.ts';

function programs(options: ListingOptions): Programs {
  const { base, stopsAtFirst, pastEnd, pseudocode, python, typescript } = createParts(options);
  return {
    pseudocode: `
function solve(board, row)
?all   if the board is full, return [board] @solution
?first   if the board is full, print it and return true @solution
?given   if row has a given queen, return solve(board, row + 1)
  safe ← each col where isSafe(row, col) @check
?all   found ← []
  for col in safe
    copy ← board, plus a queen at (row, col) @place
?all     add solve(copy, row + 1) to found @recurse
?first     if solve(copy, row + 1), return true @recurse
    drop the copy @backtrack
  return ${stopsAtFirst ? 'false' : 'found'} @return
${pseudocode.isSafe('all eight')}

solve(the starting board, ${base}) @start`,

    python: `
def solve(queens, row):
?all     if ${pastEnd}: return [queens] @solution
?first     if ${pastEnd}:
?first         print(queens) @solution
?first         return True
?given     if row in queens: return solve(queens, row + 1)
    safe = [c for c in ${python.indices} if is_safe(queens, row, c)] @check
?all     found = []
    for col in safe:
        copy = {**queens, row: col} @place
?all         found += solve(copy, row + 1) @recurse
?first         if solve(copy, row + 1): return True @recurse
        # The copy is dropped. There is nothing to undo. @backtrack
    return ${stopsAtFirst ? 'False' : 'found'} @return
${python.isSafe(RAYS.all)}
${python.puzzle()}
?all solutions = solve(queens, ${base}) @start
?all print(len(solutions), "solutions")
?first found = solve(queens, ${base}) @start
?first if not found: print("No solution")`,

    typescript: `
function solve(queens: Queens, row: number): ${stopsAtFirst ? 'boolean' : 'Queens[]'} {
?all   if (${typescript.pastEnd}) return [queens]; @solution
?first   if (${typescript.pastEnd}) {
?first     console.log(queens); @solution
?first     return true;
?first   }
?given   if (row in queens) return solve(queens, row + 1);
  const safe = cols.filter((col) => isSafe(queens, row, col)); @check
?all   let found: Queens[] = [];
  for (const col of safe) {
    const copy = { ...queens, [row]: col }; @place
?all     found = found.concat(solve(copy, row + 1)); @recurse
?first     if (solve(copy, row + 1)) return true; @recurse
  } // The copy is dropped. There is nothing to undo. @backtrack
  return ${stopsAtFirst ? 'false' : 'found'}; @return
}
${typescript.isSafe(RAYS.all)}
${typescript.puzzle()}
const cols = ${typescript.indices};
?all const solutions = solve(queens, ${base}); @start
?all console.log(solutions.length, 'solutions');
?first const found = solve(queens, ${base}); @start
?first if (!found) console.log('No solution');`,
  };
}

export const listing: QueensListing = { programs };
