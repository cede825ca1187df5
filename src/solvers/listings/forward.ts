import type { Language, Listing } from './listing.ts';
import { partsOf } from './parts.ts';

/**
 * The listing of forward checking, around the expression that picks a row. In TypeScript that
 * expression also ends the recursion, by being undefined when no row is left.
 */
export const listingThatPicks =
  (pick: Record<Language, string>): Listing =>
  (dialect) => {
    const { python, typescript } = partsOf(dialect);
    return {
      pseudocode: `
function solve(options)
  if the board is full, record it and return @solution
  row ← ${pick.pseudocode}
  for col in options[row]
    place a queen at (row, col) @place
    rest ← prune(options, row, col) @prune
    if no row was emptied, solve(rest) @recurse
?first     if a solution was recorded, return
    remove the queen from (row, col) @backtrack

function prune(options, row, col)
  for each other empty row, in order
    strike out the options that (row, col) attacks
    if it has none left, stop: it was emptied
  return the options that remain

solve(the open squares of each empty row) @start`,

      python: `
def solve(options):
    if not options: return solutions.append(dict(queens)) @solution
    row = ${pick.python}
    for col in options[row]:
        queens[row] = col @place
        rest = prune(options, row, col) @prune
        if rest is not None: solve(rest) @recurse
?first         if solutions: return
        del queens[row] @backtrack

def prune(options, row, col):
    rest = {}
    for r in options:
        if r == row: continue
        rest[r] = [c for c in options[r] if not attacks(row, col, r, c)]
        if not rest[r]: return None
    return rest

def attacks(row, col, r, c):
    return c == col or abs(c - col) == abs(r - row)
${python.run(`solutions = []
options = {r: list(${python.span}) for r in ${python.span} if r not in queens}
?blocked for r in options:
?blocked     options[r] = [c for c in options[r] if (r, c) not in blocked]
?given for row, col in queens.items():
?given     for r in options:
?given         options[r] = [c for c in options[r] if not attacks(row, col, r, c)]
solve(options)`)}`,

      typescript: `
function solve(options: Options[]) {
  const next = ${pick.typescript};
  if (!next) return solutions.push({ ...queens }); @solution
  const { row, cols } = next;
  for (const col of cols) {
    queens[row] = col; @place
    const rest = prune(options, row, col); @prune
    if (rest) solve(rest); @recurse
?first     if (solutions.length) return;
    delete queens[row]; @backtrack
  }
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
${typescript.run(`type Options = { row: number; cols: number[] };
const solutions: Queens[] = [];
const all = ${typescript.span};
const options = all.filter((row) => !(row in queens)).map((row) => ({ row, cols: all }));
?blocked for (const open of options) open.cols = open.cols.filter((c) => !isBlocked(open.row, c));
?given for (const [row, col] of Object.entries(queens))
?given   for (const open of options)
?given     open.cols = open.cols.filter((c) => !attacks(+row, col, open.row, c));
solve(options);`)}`,
    };
  };
