// This is the code that the page shows for forward checking and its variants. In these programs, a
// line that begins with `?all` or `?first` appears only in a search with that goal, and one with
// `?given` or `?blocked` only if the puzzle has such squares. The `@tag` at the end of a line links
// it to a kind of step.

import type { QueensListing } from './listing.ts';
import { createParts } from './parts.ts';

/** One value for each language in which forward checking is shown. */
type PerLanguage<Text = string> = Record<'pseudocode' | 'python' | 'typescript', Text>;

// These expressions pick the next row to fill. In TypeScript they give undefined when the board is
// full, which ends the recursion.

export const TOPMOST: PerLanguage = {
  pseudocode: 'the first empty row',
  python: 'min(options)',
  typescript: 'options[0]',
};

export const FEWEST: PerLanguage = {
  pseudocode: 'the empty row with the fewest options',
  python: 'min(options, key=lambda r: len(options[r]))',
  typescript: 'options.toSorted((a, b) =>\n    a.cols.length - b.cols.length)[0]',
};

/**
 * How a strategy changes forward checking. `list` replaces the columns that the loop tries, `line`
 * is added after the call of `prune`, and `helper` is an extra function.
 */
type Variation = PerLanguage<{ list?: string; line?: string; helper: string }>;

export const LEAST_CONSTRAINING: Variation = {
  pseudocode: {
    list: 'options[row], by falling score(col)',
    helper: `
function score(col)
  return how many options a queen there leaves the other rows`,
  },
  python: {
    list: 'sorted(options[row],\n                      key=lambda c: -score(options, row, c))',
    helper: `
def score(options, row, col):
    return sum(not attacks(row, col, r, c)
               for r in options if r != row for c in options[r])`,
  },
  typescript: {
    list: 'cols.toSorted((a, b) =>\n    score(options, row, b) - score(options, row, a))',
    helper: `
function score(options: Options[], row: number, col: number) {
  return options.flatMap((other) => other.cols.filter((c) =>
    other.row !== row && !attacks(row, col, other.row, c))).length;
}`,
  },
};

export const ARC_CONSISTENCY: Variation = {
  pseudocode: {
    line: '    rest ← propagate(rest) @revise',
    helper: `
function propagate(options)
  queue ← every arc (a, b) of empty rows, by a and then b
  while no row is emptied, take an arc (a, b) from the queue
    remove each option of a that attacks all those of b
    if any was removed, queue each absent (c, a) but (b, a)
  return the options that remain`,
  },
  python: {
    line: '        if rest: rest = propagate(rest) @revise',
    helper: `
def propagate(options):
    queue = [(a, b) for a in options for b in options if a != b]
    while queue:
        a, b = queue.pop(0)
        kept = [x for x in options[a]
                if any(not attacks(a, x, b, y) for y in options[b])]
        if not kept: return None
        if kept == options[a]: continue
        options[a] = kept
        queue += [(k, a) for k in options if k not in (a, b) and (k, a) not in queue]
    return options`,
  },
  typescript: {
    line: '    if (rest) rest = propagate(rest); @revise',
    helper: `
function propagate(options: Options[]) {
  const queue = options.flatMap((a) => options.filter((b) => a !== b).map((b) => ({ a, b })));
  while (queue.length) {
    const { a, b } = queue.shift()!;
    const kept = a.cols.filter((x) => b.cols.some((y) => !attacks(a.row, x, b.row, y)));
    if (!kept.length) return null;
    if (kept.length === a.cols.length) continue;
    a.cols = kept;
    for (const k of options)
      if (k !== a && k !== b && !queue.some((arc) => arc.a === k && arc.b === a))
        queue.push({ a: k, b: a });
  }
  return options;
}`,
  },
};

/**
 * Creates the listing for a forward-checking strategy. `pick` is the code that picks the next row.
 */
export const createForwardListing = (pick: PerLanguage, variation?: Variation): QueensListing => ({
  programs(options) {
    const { stopsAtFirst, python, typescript } = createParts(options);
    const line = (language: keyof Variation) =>
      variation?.[language].line ? `\n${variation[language].line}` : '';
    const helper = (language: keyof Variation) =>
      variation ? `\n${variation[language].helper}` : '';
    return {
      pseudocode: `
function solve(options)
?all   if the board is full, record it and return @solution
?first   if the board is full, return true @solution
  row ← ${pick.pseudocode}
  for col in ${variation?.pseudocode.list ?? 'options[row]'}
    place a queen at (row, col) @place
    rest ← prune(options, row, col) @prune${line('pseudocode')}
?all     if no row was emptied, solve(rest) @recurse
?first     if no row was emptied and solve(rest), return true @recurse
    remove the queen from (row, col) @backtrack
?first   return false @return${helper('pseudocode')}

function prune(options, row, col)
  for each other empty row, in order
    remove the options that (row, col) attacks
    if it has none left, stop: it was emptied
  return the options that remain

solve(the open squares of each empty row) @start`,

      python: `
def solve(options):
?all     if not options: return solutions.append(dict(queens)) @solution
?first     if not options: return True @solution
    row = ${pick.python}
    for col in ${variation?.python.list ?? 'options[row]'}:
        queens[row] = col @place
        rest = prune(options, row, col) @prune${line('python')}
?all         if rest is not None: solve(rest) @recurse
?first         if rest is not None and solve(rest): return True @recurse
        del queens[row] @backtrack
?first     return False @return${helper('python')}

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
options = {r: list(${python.indices}) for r in ${python.indices} if r not in queens}
?blocked for r in options:
?blocked     options[r] = [c for c in options[r] if (r, c) not in blocked]
?given for row, col in queens.items():
?given     for r in options:
?given         options[r] = [c for c in options[r] if not attacks(row, col, r, c)]`,
})}`,

      typescript: `
function solve(options: Options[])${stopsAtFirst ? ': boolean' : ''} {
  const next = ${pick.typescript};
?all   if (!next) return solutions.push({ ...queens }); @solution
?first   if (!next) return true; @solution
  const { row, cols } = next;
  for (const col of ${variation?.typescript.list ?? 'cols'}) {
    queens[row] = col; @place
    ${line('typescript') ? 'let' : 'const'} rest = prune(options, row, col); @prune${line('typescript')}
?all     if (rest) solve(rest); @recurse
?first     if (rest && solve(rest)) return true; @recurse
    delete queens[row]; @backtrack
  }
?first   return false; @return
}${helper('typescript')}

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
const all = ${typescript.indices};
const options = all.filter((row) => !(row in queens)).map((row) => ({ row, cols: all }));
?blocked for (const open of options) open.cols = open.cols.filter((c) => !isBlocked(open.row, c));
?given for (const [row, col] of Object.entries(queens))
?given   for (const open of options)
?given     open.cols = open.cols.filter((c) => !attacks(+row, col, open.row, c));`,
})}`,
    };
  },
});
