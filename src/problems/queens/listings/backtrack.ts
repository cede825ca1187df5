// This is the code that the page shows for plain backtracking. In these programs, a line that
// begins with `?all` or `?first` appears only in a search with that goal, and one with `?given` or
// `?blocked` only if the puzzle has such squares. The `@tag` at the end of a line links it to a
// kind of step.

import {
  writePseudocodeHelpers,
  createPythonBoardCode,
  createTypescriptBoardCode,
} from './attack-tests.ts';
import { writeCpp, writeJava } from './java-and-cpp.ts';
import { ATTACK_TESTS, type ListingOptions, type QueensListing } from './listing.ts';
import { createParts } from './parts.ts';

function writePseudocode(options: ListingOptions): string {
  const { base, pseudocode } = createParts(options);
  const [place, remove] = {
    rays: ['place a queen at (row, col)', 'remove the queen from (row, col)'],
    abs: ['queens[row] ← col', 'queens[row] ← empty'],
    sets: ['placeQueen(row, col)', 'removeQueen(row, col)'],
  }[options.attackTest];
  return `
function solve(row)
?all   if the board is full, record it and return @solution
?first   if the board is full, return true @solution
?given   if row has a given queen, return solve(row + 1)
  for col ${pseudocode.indices}
    if isSafe(row, col) @check
      ${place} @place
?all       solve(row + 1) @recurse
?first       if solve(row + 1), return true @recurse
      ${remove} @backtrack
?first   return false @return
${writePseudocodeHelpers(options)}

${options.attackTest === 'sets' ? '?given call placeQueen for each given queen\n' : ''}solve(${base}) @start`;
}

function writePython(options: ListingOptions): string {
  const { base, pastEnd, python } = createParts(options);
  const board = createPythonBoardCode(options);
  return `
def solve(row):
?all     if ${pastEnd}: return solutions.append(${board.copy}) @solution
?first     if ${pastEnd}: return True @solution
?given     if ${board.hasGiven}: return solve(row + 1)
    for col in ${python.indices}:
        if ${board.isSafe}: @check
            ${board.place('row', 'col')} @place
?all             solve(row + 1) @recurse
?first             if solve(row + 1): return True @recurse
            ${board.remove} @backtrack
?first     return False @return
${board.helpers}
${python.run(`solve(${base})`, board.script)}`;
}

function writeTypescript(options: ListingOptions): string {
  const { base, stopsAtFirst, typescript } = createParts(options);
  const board = createTypescriptBoardCode(options);
  const opening = stopsAtFirst
    ? `
function solve(row: number): boolean {
  if (${typescript.pastEnd}) return true; @solution
?given   if (${board.hasGiven}) return solve(row + 1);
  ${typescript.loop} {`
    : `
function solve(row: number) {
  if (${typescript.pastEnd}) solutions.push(${board.copy}); @solution
?given   else if (${board.hasGiven}) solve(row + 1);
  else ${typescript.loop} {`;
  return `${opening}
    if (!${board.isSafe}) continue; @check
    ${board.place('row', 'col')} @place
?all     solve(row + 1); @recurse
?first     if (solve(row + 1)) return true; @recurse
    ${board.remove} @backtrack
  }
?first   return false; @return
}
${board.helpers}
${typescript.run(`solve(${base})`, board.script)}`;
}

export const listing: QueensListing = {
  attackTests: ATTACK_TESTS,
  programs: (options) => ({
    pseudocode: writePseudocode(options),
    python: writePython(options),
    typescript: writeTypescript(options),
    java: writeJava(options),
    cpp: writeCpp(options),
  }),
};
