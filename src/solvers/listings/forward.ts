import type { Listing } from './listing.ts';
import { partsOf } from './parts.ts';

/**
 * The listing of forward checking, around the expression that picks a row. In TypeScript that
 * expression also ends the recursion, by being undefined when no row is left.
 */
export const listingThatPicks = (
  pick: Record<'pseudocode' | 'python' | 'typescript', string>,
): Listing => ({
  programs(dialect) {
    const { first, python, typescript } = partsOf(dialect);
    return {
      pseudocode: `
function solve(options)
?all   if the board is full, record it and return @solution
?first   if the board is full, return true @solution
  row ← ${pick.pseudocode}
  for col in options[row]
    place a queen at (row, col) @place
    rest ← prune(options, row, col) @prune
?all     if no row was emptied, solve(rest) @recurse
?first     if no row was emptied and solve(rest), return true @recurse
    remove the queen from (row, col) @backtrack
?first   return false @return

function prune(options, row, col)
  for each other empty row, in order
    strike out the options that (row, col) attacks
    if it has none left, stop: it was emptied
  return the options that remain

solve(the open squares of each empty row) @start`,

      python: `
def solve(options):
?all     if not options: return solutions.append(dict(queens)) @solution
?first     if not options: return True @solution
    row = ${pick.python}
    for col in options[row]:
        queens[row] = col @place
        rest = prune(options, row, col) @prune
?all         if rest is not None: solve(rest) @recurse
?first         if rest is not None and solve(rest): return True @recurse
        del queens[row] @backtrack
?first     return False @return

def prune(options, row, col):
    rest = {}
    for r in options:
        if r == row: continue
        rest[r] = [c for c in options[r] if not attacks(row, col, r, c)]
        if not rest[r]: return None
    return rest

def attacks(row, col, r, c):
    return c == col or abs(c - col) == abs(r - row)
${python.run('solve(options)', {
  setUp: `?all solutions = []
options = {r: list(${python.span}) for r in ${python.span} if r not in queens}
?blocked for r in options:
?blocked     options[r] = [c for c in options[r] if (r, c) not in blocked]
?given for row, col in queens.items():
?given     for r in options:
?given         options[r] = [c for c in options[r] if not attacks(row, col, r, c)]`,
})}`,

      typescript: `
function solve(options: Options[])${first ? ': boolean' : ''} {
  const next = ${pick.typescript};
?all   if (!next) return solutions.push({ ...queens }); @solution
?first   if (!next) return true; @solution
  const { row, cols } = next;
  for (const col of cols) {
    queens[row] = col; @place
    const rest = prune(options, row, col); @prune
?all     if (rest) solve(rest); @recurse
?first     if (rest && solve(rest)) return true; @recurse
    delete queens[row]; @backtrack
  }
?first   return false; @return
}

function prune(options: Options[], row: number, col: number) {
  const rest: Options[] = [];
  for (const other of options) {
    if (other.row === row) continue;
    const cols = other.cols.filter((c) => !attacks(row, col, other.row, c));
    if (!cols.length) return null;
    rest.push({ row: other.row, cols });
  }
  return rest;
}

function attacks(row: number, col: number, r: number, c: number) {
  return c === col || Math.abs(c - col) === Math.abs(r - row);
}
${typescript.run('solve(options)', {
  setUp: `type Options = { row: number; cols: number[] };
?all const solutions: Queens[] = [];
const all = ${typescript.span};
const options = all.filter((row) => !(row in queens)).map((row) => ({ row, cols: all }));
?blocked for (const open of options) open.cols = open.cols.filter((c) => !isBlocked(open.row, c));
?given for (const [row, col] of Object.entries(queens))
?given   for (const open of options)
?given     open.cols = open.cols.filter((c) => !attacks(+row, col, open.row, c));`,
})}`,
    };
  },
});
