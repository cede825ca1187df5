/** A number that a line of an output gives, or may give, as the number of solutions. */
export interface Total {
  /** NaN if the line has something else in the number's place, such as "None". */
  count: number;
  /** The size that the line or a heading above it names. */
  size: number | undefined;
  /** True if the line can mean nothing else, as with "Total solutions: 92" or "No solution". */
  isUnambiguous: boolean;
  text: string;
}

/** What an output says in words and numbers, besides its boards. */
export interface Statements {
  /** The totals that are about the graded size, or that name no size. */
  totals: Total[];
  otherTotals: Total[];
  /** The sizes that lines such as "n = 8" and "8 queens" name. */
  namedSizes: Set<number>;
  /** The line in which a shell or a runtime reports a crash. */
  crash: string | undefined;
  /** How many lines are not blank. The middle of a long output is not counted. */
  lineCount: number;
}

/** In a long output, only this much is read at each end. */
const EDGE_LENGTH = 2 ** 17;
/** A number with no label may be a total if it is on one of this many last lines. */
const CLOSING_LINES = 6;
const MAX_LINE_LENGTH = 200;

const CRASHES = [
  /segmentation fault|core dumped|bus error|abort trap|floating point exception|stack overflow/i,
  /stack smashing|terminate called|exception in thread|unhandled exception|traceback \(most/i,
  /^(zsh: )?(abort(ed)?|killed)(: \d+| {2}.*)?$|^panic:|panicked at|^(free|malloc)\(\):|double free/i,
  /(exit(ed with)? (code|status)|process returned|with return value) -?[1-9]|^error: [a-z'"]/i,
  /\b[A-Z]\w{2,30}(Error|Exception)(:|$)/,
];

const SIZE =
  /\b(?:n|size|number of queens)\b[ =:?]{1,4}(\d+)|\b([1-9]\d?) ?[x×*] ?\2\b|\b(\d+)[- ]queens\b/g;
const DURATION = /\b(?:(?:in|after|took) )?[\d.]+ ?(?:[mnµu]?s|secs?|(?:milli|nano)?seconds?)\b/g;
const ABOUT_SOLUTIONS = /\b(solutions|ways)\b|\b1 solution\b/;
const ABOUT_A_TOTAL = /\b(total|count)\b/;
const NO_SOLUTION =
  /\bno (valid |possible |feasible )?(solutions?|answers?)\b|\bsolutions? (does|do) ?n[o']t exist|\bunsolvable\b/;
const NOT_A_NUMBER = /\b(nan|none|null|undefined|true|false)\b/;
/** These words show that a number counts something other than solutions. */
const MEASURE =
  /\b(time|elapsed|took|steps?|nodes?|calls?|checks?|checked|iterations?|attempts?|tries|tried|moves?|backtracks?|branch(es)?|placements?|queens|comparisons?|states?|generations?|restarts?|conflicts?|fitness|depth|seed|exit(ed)?|process|tests?|memory|enter)\b/;
const WORDS_OF_A_TOTAL = new Set(
  'total number no of solution solutions ways found count there are is the a for on in all board queens problem has have we i possible valid exist to place'.split(
    ' ',
  ),
);

/** Finds the integers in a text. "14,200" is one number. */
const findIntegers = (text: string): number[] =>
  (text.match(/(?<![\w.])\d{1,3}(,\d{3})+(?!\d)|(?<![\w.])\d+(?!\w|\.\d)/g) ?? []).map((number) =>
    Number(number.replaceAll(',', '')),
  );

/**
 * Finds the numbers near the end of an output that may be a count. Consecutive numbers, as in "#3,
 * #4", are titles.
 */
export const findClosingNumbers = (text: string): number[] =>
  findIntegers(text.slice(-400)).filter((number, at, all) => all[at - 1] !== number - 1);

/**
 * Finds the numbers that a line may give as the number of solutions. Sizes and times must already
 * be removed from the line.
 */
function findCounts(
  line: string,
  isClosing: boolean,
  n?: number,
): Pick<Total, 'count' | 'isUnambiguous'>[] {
  // In “Total: -4” the hyphen is a sign, but in “Total-4” it is punctuation.
  const sign = /[:=] -\d+$|^-\d+$/.test(line.trim()) ? -1 : 1;
  const numbers = findIntegers(line).map((number, at, all) =>
    at === all.length - 1 ? sign * number : number,
  );
  if (!numbers.length && NO_SOLUTION.test(line)) return [{ count: 0, isUnambiguous: true }];
  const isAboutSolutions = ABOUT_SOLUTIONS.test(line);
  if (!isAboutSolutions && MEASURE.test(line)) return [];
  if (!isAboutSolutions && !ABOUT_A_TOTAL.test(line)) {
    // A program may echo the size that it was given.
    const mayBeTotal = isClosing && numbers.length === 1 && numbers[0] !== n;
    return mayBeTotal ? [{ count: numbers[0], isUnambiguous: false }] : [];
  }
  if (!numbers.length) return NOT_A_NUMBER.test(line) ? [{ count: NaN, isUnambiguous: false }] : [];
  const words: string[] = line.match(/\p{L}+/gu) ?? [];
  const isUnambiguous =
    numbers.length === 1 &&
    (isAboutSolutions || words.includes('total')) &&
    words.every((word) => WORDS_OF_A_TOTAL.has(word)) &&
    // "Solutions for 8" names the size.
    !/\bfor \d/.test(line);
  return numbers.flatMap((count) =>
    count === n && /\bfor \d/.test(line) ? [] : { count, isUnambiguous },
  );
}

/**
 * Reads a table with no words, such as the lines "4 2" and "5 10", or "{4: 2, 5: 10}". Its first column must
 * count up by one, as sizes do.
 */
function readTable(lines: string[]): Total[] {
  const rows = lines
    .filter((line) => line.length <= MAX_LINE_LENGTH && !/\p{L}/u.test(line))
    .flatMap((line) => (line.startsWith('{') ? line.slice(1, -1).split(', ') : line))
    .map((text) => ({ text, numbers: findIntegers(text) }))
    .filter(({ numbers }) => numbers.length > 1);
  const isTable =
    rows.length > 1 && rows.every(({ numbers }, at) => numbers[0] === rows[0].numbers[0] + at);
  if (!isTable) return [];
  return rows.flatMap(({ text, numbers: [size, ...counts] }) =>
    size ? counts.map((count) => ({ count, size, isUnambiguous: false, text })) : [],
  );
}

/** Returns the offset of the text after a line, or the text's length if it has no more lines. */
function offsetAfter(text: string, line: number): number {
  let at = -1;
  for (let seen = 0; seen < line; seen++)
    if ((at = text.indexOf('\n', at + 1)) < 0) return text.length;
  return at + 1;
}

/** Returns the lines that are not blank, without the middle of a long text. */
function listLines(original: string): string[] {
  const text = original.trim();
  const isLong = text.length > 2 * EDGE_LENGTH;
  const read = isLong ? `${text.slice(0, EDGE_LENGTH)}…\n…${text.slice(-EDGE_LENGTH)}` : text;
  return (read.match(/\S.*/g) ?? []).map((line) => line.trimEnd());
}

/** `lastLine` is the line on which the last board ends, or 0 if the text has no board. */
export function readStatements(text: string, n: number | undefined, lastLine: number): Statements {
  const end = offsetAfter(text, lastLine);
  const [before, after] = [text.slice(0, end), text.slice(end)].map(listLines);
  const lines = [...before, ...after];
  const firstClosing = Math.max(before.length, lines.length - CLOSING_LINES);
  const all = readTable(after);
  const namedSizes = new Set<number>();
  let [size, crash]: [number?, string?] = [];
  // Before “2 solution”, “1 solution” is a title and not a total.
  const hasNumberedTitles = lines.some((line) => /^2 solution\b/i.test(line));
  lines.forEach((text, at) => {
    const isClosing = at >= firstClosing;
    if (text.length > MAX_LINE_LENGTH || !(isClosing || /\p{L}/u.test(text))) return;
    if (CRASHES.some((sign) => sign.test(text))) return void (crash ??= text);
    if (hasNumberedTitles && /^\d+ solution\b/i.test(text)) return;
    const line = text.toLowerCase().replace(DURATION, ' ');
    const sizes = [...line.matchAll(SIZE)];
    for (const found of sizes) namedSizes.add((size = Number(found.slice(1).find(Boolean))));
    // A line such as "n = 4: 2" may give the total for one size, even if it is not near the end.
    const isRow = sizes.length > 0 && at >= before.length;
    // A total that comes before the last board may be a running count.
    for (const { count, isUnambiguous } of findCounts(
      line.replace(SIZE, ' '),
      isClosing || isRow,
      size ?? n,
    ))
      all.push({ count, size, isUnambiguous: isUnambiguous && at >= before.length, text });
  });
  const isOwn = (total: Total) => !n || (total.size ?? n) === n;
  return {
    totals: all.filter(isOwn),
    otherTotals: all.filter((total) => !isOwn(total)),
    namedSizes,
    crash,
    lineCount: lines.length,
  };
}
