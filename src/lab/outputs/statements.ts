/** A number that a line of an output gives, or may give, as the number of solutions. */
export interface Total {
  count: number;
  /** True if the line can mean nothing else, as with "Total solutions: 92" or "No solution". */
  isPlain: boolean;
  text: string;
}

/** What an output says in words and numbers, before its first board and after its last one. */
export interface Statements {
  totals: Total[];
  /** The line in which a shell or a runtime reports a crash. */
  crash: string | undefined;
  /** How many lines are not blank, counted up to a few. */
  lineCount: number;
}

/** Totals stand at the very start or end of an output, so only this much is read there. */
const EDGE_LENGTH = 4000;
const EDGE_LINES = 6;
const LONGEST_LINE = 200;

const CRASH =
  /^.{0,80}?(?:Segmentation fault|core dumped|Bus error|Abort trap|Aborted|Killed|stack smashing|terminate called|Exception in thread|Traceback \(most recent|panicked at|Unhandled exception|exit code -?[1-9]|\b[A-Z]\w{2,30}(?:Error|Exception)\b(?=:|$)).{0,80}/m;

const SIZE =
  /\b(?:n|size)\b[ =:?]{1,4}(\d+)|\b(\d+) ?[x×*] ?\d+\b|\b(\d+)[- ]queens?\b|\bfor (\d+)\b/g;
const DURATION = /\b(?:(?:in|after|took) )?[\d.]+ ?(?:[mnµu]?s|secs?|(?:milli|nano)?seconds?)\b/g;
const NO_SOLUTION =
  /\bno (?!more|other|further)(?:\w+ )?(?:solutions?|answers?)\b|\bsolutions? (?:does|do) ?n[o']t exist|\b(?:not |im)possible\b|\bunsolvable\b/;
const MEASURE =
  /\b(time|elapsed|took|steps?|nodes?|calls?|checks?|checked|iterations?|attempts?|tries|tried|moves?|backtracks?|placements?|comparisons?|states?|generations?|restarts?|conflicts?|fitness|depth|seed|exit|tests?|memory|enter)\b/;
const PLAIN_WORDS = new Set(
  'total number no of solution solutions ways found count there are is the a for on in all board queens problem has have we i possible valid exist'.split(
    ' ',
  ),
);

/** The whole numbers of a text, with "14,200" as one. */
const wholeNumbersIn = (text: string): number[] =>
  (text.match(/(?<![\w.])\d{1,3}(,\d{3})+(?!\d)|(?<![\w.])\d+(?!\w|\.\d)/g) ?? []).map((number) =>
    Number(number.replaceAll(',', '')),
  );

/** The numbers near the end of an output that may be a count. Titles such as "#3, #4" are not. */
export const closingNumbers = (text: string): number[] =>
  wholeNumbersIn(text.slice(-400)).filter((number, at, all) => all[at - 1] !== number - 1);

const sizesIn = (line: string) =>
  Array.from(line.toLowerCase().matchAll(SIZE), (found) => Number(found.slice(1).find(Boolean)));

function totalIn(text: string, n: number | undefined): Total | undefined {
  if (n && sizesIn(text).some((size) => size !== n)) return undefined;
  const line = text.toLowerCase().replace(SIZE, ' ').replace(DURATION, ' ');
  if (NO_SOLUTION.test(line)) return { count: 0, isPlain: true, text };
  const numbers = wholeNumbersIn(line);
  const isAboutSolutions = /\b(solutions|ways)\b|\b1 solution\b/.test(line);
  if (numbers.length !== 1 || (MEASURE.test(line) && !isAboutSolutions)) return undefined;
  const words: string[] = line.match(/\p{L}+/gu) ?? [];
  const isPlain =
    (isAboutSolutions || words.includes('total')) && words.every((word) => PLAIN_WORDS.has(word));
  // A program may echo the size that it was given.
  return isPlain || numbers[0] !== n ? { count: numbers[0], isPlain, text } : undefined;
}

const linesIn = (text: string) =>
  text
    .split('\n')
    .map((line) => line.trim())
    .filter((line) => line && line.length <= LONGEST_LINE);

/** The text after a line, or nothing if the text has no more lines. */
function textAfter(text: string, line: number): string {
  let at = -1;
  for (let seen = 0; seen < line; seen++) if ((at = text.indexOf('\n', at + 1)) < 0) return '';
  return text.slice(at + 1);
}

/** `lastLine` is the line on which the last board ends, or 0 if the text has no board. */
export function statementsIn(text: string, n: number | undefined, lastLine: number): Statements {
  const start = text.trimStart().slice(0, EDGE_LENGTH);
  const closing = linesIn(textAfter(text, lastLine).trimEnd().slice(-EDGE_LENGTH));
  const last = closing.slice(-EDGE_LINES);
  // A line such as "n = 3" is a heading, and the lines under it are about that size.
  const otherSize = last.findLastIndex((line) => sizesIn(line).length > 0);
  const isForOtherSize = n && otherSize >= 0 && !sizesIn(last[otherSize]).includes(n);
  const atEnd = last
    .slice(0, isForOtherSize ? otherSize : undefined)
    .flatMap((line) => totalIn(line, n) ?? []);
  const atStart = (lastLine ? linesIn(start).slice(0, 2) : [])
    .flatMap((line) => totalIn(line, n) ?? [])
    .filter(({ isPlain, count }) => isPlain && count > 1);
  return {
    totals: atEnd.length ? atEnd : atStart.map((total) => ({ ...total, isPlain: false })),
    crash: CRASH.exec(`${start}\n${text.slice(-EDGE_LENGTH)}`)?.[0].trim(),
    lineCount: start.match(/\S.*/g)?.length ?? 0,
  };
}
