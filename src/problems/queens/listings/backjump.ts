// This is the code that the page shows for backjumping. In these programs, a line that begins with
// `?all` or `?first` appears only in a search with that goal, and one with `?given` or `?blocked`
// only if the puzzle has such squares. The `@tag` at the end of a line links it to a kind of step.

import type { Programs } from '../../../core/listings/listing.ts';
import type { ListingOptions, QueensListing } from './listing.ts';
import { createParts } from './parts.ts';

function programs(options: ListingOptions): Programs {
  const { base, stopsAtFirst, pastEnd, pseudocode, python, typescript } = createParts(options);
  const call = `solve(${base})`;
  return {
    pseudocode: `
function solve(row)
?all   if the board is full, record it and return every row @solution
?first   if the board is full, return true @solution
?given   if row has a given queen, return solve(row + 1)
  blamed ← no rows
  for col ${pseudocode.indices}
    if isSafe(row, col, blamed) @check
      place a queen at (row, col) @place
      culprits ← solve(row + 1) @recurse
?first       if culprits is true, return true
      remove the queen from (row, col) @backtrack
      if row is not among culprits, return culprits @jump
      add the other culprits to blamed
  return blamed @return

function isSafe(row, col, blamed)
?blocked   if the square is blocked, return false
?given   if a given queen attacks the square, return false
  if no queen attacks the square, return true
  add the earliest row that attacks it to blamed
  return false

${call} @start`,

    python: `
def solve(row):
?all     if ${pastEnd}:
?all         solutions.append(dict(queens)) @solution
?all         return set(queens)  # Blame every row.
?first     if ${pastEnd}: return True @solution
?given     if row in given: return solve(row + 1)
    blamed = set()
    for col in ${python.indices}:
        if is_safe(row, col, blamed): @check
            queens[row] = col @place
            culprits = solve(row + 1) @recurse
?first             if culprits is True: return True
            del queens[row] @backtrack
            if row not in culprits: return culprits @jump
            blamed |= culprits - {row}
    return blamed @return

def is_safe(row, col, blamed):
?blocked     if (row, col) in blocked: return False
    attackers = {
        r for r, c in queens.items()
        if c == col or abs(c - col) == abs(r - row)
    }
?given     if attackers & given: return False
    if attackers: blamed.add(min(attackers))
    return not attackers
${python.run(stopsAtFirst ? `${call} is True` : call, { setUp: '?given given = set(queens)\n?all solutions = []' })}`,

    typescript: `
function solve(row: number): Set<number>${stopsAtFirst ? ' | true' : ''} {
?all   if (${typescript.pastEnd}) {
?all     solutions.push({ ...queens }); @solution
?all     return new Set(rows); // Blame every row.
?all   }
?first   if (${typescript.pastEnd}) return true; @solution
?given   if (given.has(row)) return solve(row + 1);
  const blamed = new Set<number>();
  ${typescript.loop} {
    if (!isSafe(row, col, blamed)) continue; @check
    queens[row] = col; @place
    const culprits = solve(row + 1); @recurse
?first     if (culprits === true) return true;
    delete queens[row]; @backtrack
    if (!culprits.has(row)) return culprits; @jump
    for (const r of culprits) if (r !== row) blamed.add(r);
  }
  return blamed; @return
}

function isSafe(row: number, col: number, blamed: Set<number>) {
?blocked   if (isBlocked(row, col)) return false;
  const attackers = rows.filter((r) => {
    const c = queens[r];
    if (c === undefined) return false;
    return c === col || Math.abs(c - col) === Math.abs(r - row);
  });
?given   if (attackers.some((r) => given.has(r))) return false;
  if (attackers.length) blamed.add(Math.min(...attackers));
  return !attackers.length;
}
${typescript.run(stopsAtFirst ? `${call} === true` : call, {
  setUp: `const rows = ${typescript.indices};
?given const given = new Set(rows.filter((r) => r in queens));
?all const solutions: Queens[] = [];`,
})}`,
  };
}

export const listing: QueensListing = { programs };
