import {
  writePseudocodeHelpers,
  createPythonBoardCode,
  createTypescriptBoardCode,
} from './attack-tests.ts';
import { writeCpp, writeJava } from './java-and-cpp.ts';
import { ATTACK_TESTS, type Dialect, type QueensListing } from './listing.ts';
import { createParts } from './parts.ts';

function writePseudocode(dialect: Dialect): string {
  const { base, pseudocode } = createParts(dialect);
  const [place, remove] = {
    rays: ['place a queen at (row, col)', 'remove the queen from (row, col)'],
    abs: ['queens[row] ← col', 'queens[row] ← empty'],
    sets: ['placeQueen(row, col)', 'removeQueen(row, col)'],
  }[dialect.attackTest];
  return `
function solve(row)
?all   if the board is full, record it and return @solution
?first   if the board is full, return true @solution
?given   if row has a given queen, return solve(row + 1)
  for col ${pseudocode.span}
    if isSafe(row, col) @check
      ${place} @place
?all       solve(row + 1) @recurse
?first       if solve(row + 1), return true @recurse
      ${remove} @backtrack
?first   return false @return
${writePseudocodeHelpers(dialect)}

${dialect.attackTest === 'sets' ? '?given call placeQueen for each given queen\n' : ''}solve(${base}) @start`;
}

function writePython(dialect: Dialect): string {
  const { base, pastEnd, python } = createParts(dialect);
  const board = createPythonBoardCode(dialect);
  return `
def solve(row):
?all     if ${pastEnd}: return solutions.append(${board.copy}) @solution
?first     if ${pastEnd}: return True @solution
?given     if ${board.hasGiven}: return solve(row + 1)
    for col in ${python.span}:
        if ${board.isSafe}: @check
            ${board.place('row', 'col')} @place
?all             solve(row + 1) @recurse
?first             if solve(row + 1): return True @recurse
            ${board.remove} @backtrack
?first     return False @return
${board.helpers}
${python.run(`solve(${base})`, board.script)}`;
}

function writeTypescript(dialect: Dialect): string {
  const { base, first, typescript } = createParts(dialect);
  const board = createTypescriptBoardCode(dialect);
  const opening = first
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
  programs: (dialect) => ({
    pseudocode: writePseudocode(dialect),
    python: writePython(dialect),
    typescript: writeTypescript(dialect),
    java: writeJava(dialect),
    cpp: writeCpp(dialect),
  }),
};
