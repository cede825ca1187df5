import { ALL_RAYS } from '../../puzzle/rays.ts';
import type { Listing } from './listing.ts';
import { partsOf } from './parts.ts';

export const listing: Listing = (dialect) => {
  const { base, pastEnd, pseudocode, python, typescript } = partsOf(dialect);
  return {
    pseudocode: `
function solve(board, row)
  if the board is full, return [board] @solution
?given   if row has a given queen, return solve(board, row + 1)
  safe ← each col where isSafe(row, col) @check
  found ← []
  for col in safe
    copy ← board, plus a queen at (row, col) @place
    add solve(copy, row + 1) to found @recurse
?first     if found is not empty, return found
    drop the copy @backtrack
  return found
${pseudocode.isSafe('all eight')}

solve(the starting board, ${base}) @start`,

    python: `
def solve(queens, row):
    if ${pastEnd}: return [queens] @solution
?given     if row in queens: return solve(queens, row + 1)
    safe = [c for c in ${python.span} if is_safe(queens, row, c)] @check
    found = []
    for col in safe:
        copy = {**queens, row: col} @place
        found += solve(copy, row + 1) @recurse
?first         if found: break
        # The copy is dropped. There is nothing to undo. @backtrack
    return found
${python.isSafe(ALL_RAYS)}
${python.run(`solutions = solve(queens, ${base})`)}`,

    typescript: `
function solve(queens: Queens, row: number): Queens[] {
  if (${typescript.pastEnd}) return [queens]; @solution
?given   if (row in queens) return solve(queens, row + 1);
  const safe = cols.filter((col) => isSafe(queens, row, col)); @check
  let found: Queens[] = [];
  for (const col of safe) {
    const copy = { ...queens, [row]: col }; @place
    found = found.concat(solve(copy, row + 1)); @recurse
?first     if (found.length) break;
  } // The copy is dropped. There is nothing to undo. @backtrack
  return found;
}
${typescript.isSafe(ALL_RAYS)}
${typescript.run(`const cols = ${typescript.span};\nconst solutions = solve(queens, ${base});`)}`,
  };
};
