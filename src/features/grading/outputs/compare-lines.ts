import { least, sort } from 'd3-array';
import type { Aside } from '../recording/format.ts';
import { forEachLine } from './excerpt.ts';

/** A long output may differ in millions of lines, and this many are enough to show a bug. */
const MAX_LISTED = 50;

export interface OutputLine {
  text: string;
  /** Its line in its own text, from 1. */
  line: number;
  /** The offset of its end in that text. */
  end: number;
}

/** All the lines of one kind are counted, and the first few are kept. */
export interface LineList {
  count: number;
  lines: OutputLine[];
}

export interface LineComparison {
  matched: number;
  missing: LineList;
  /** The lines that are not expected at all. */
  extra: LineList;
  /** The lines that are printed more often than they are expected. */
  repeated: LineList;
  /** The first line that comes too late, if the order matters, and the text of the line before it. */
  misplaced?: OutputLine & { previous: string };
  /** The first line that matches only if its indentation and inner spaces are ignored. */
  respaced?: OutputLine;
}

// eslint-disable-next-line no-control-regex -- A terminal's colour codes start with the escape character.
const INVISIBLE = /\u001b\[[\d;]*[a-zA-Z]|[\u200b\ufeff]/g;

/** Colours, spaces at the end and the encoding of accents cannot be seen, so they do not count. */
const toVisible = (line: string) =>
  line.replace(INVISIBLE, '').replaceAll('\u00a0', ' ').trimEnd().normalize();

/** `line.text` has single spaces, and `visible` has the line's own. */
function forEachNonBlank(text: string, visit: (line: OutputLine, visible: string) => void): void {
  forEachLine(text.replace(/\r(?!\n)/g, '\n'), (start, end, line) => {
    const visible = toVisible(text.slice(start, end));
    if (visible) visit({ text: visible.trimStart().replace(/\s+/g, ' '), line, end }, visible);
  });
}

function add(list: LineList, line: OutputLine): void {
  if (list.count++ < MAX_LISTED) list.lines.push(line);
}

function compareLines(output: string, expected: string, anyOrder: boolean): LineComparison {
  const [missing, extra, repeated]: LineList[] = [0, 1, 2].map(() => ({ count: 0, lines: [] }));
  const comparison: LineComparison = { matched: 0, missing, extra, repeated };
  const wanted: OutputLine[] = [];
  const spellings = new Set<string>();
  forEachNonBlank(expected, (line, visible) => {
    wanted.push(line);
    spellings.add(visible);
  });
  const unmatched = new Map<string, number>();
  for (const { text } of wanted) unmatched.set(text, (unmatched.get(text) ?? 0) + 1);

  let [next, previous] = [0, ''];
  forEachNonBlank(output, (line, visible) => {
    const count = unmatched.get(line.text);
    if (!count) return add(count === 0 ? repeated : extra, line);
    unmatched.set(line.text, count - 1);
    comparison.matched++;
    if (!spellings.has(visible)) comparison.respaced ??= line;
    while (next < wanted.length && wanted[next].text !== line.text) next++;
    if (next++ >= wanted.length && !anyOrder) comparison.misplaced ??= { ...line, previous };
    previous = line.text;
  });
  for (const line of wanted) {
    const count = unmatched.get(line.text)!;
    if (count) add(missing, line);
    unmatched.set(line.text, Math.max(0, count - 1));
  }
  return comparison;
}

type Range = [start: number, end: number];

/** Replaces ranges of a text with invisible characters, so that the offsets of the rest stay the same. */
function blankOut(text: string, ranges: Range[]): string {
  let [result, copied] = ['', 0];
  for (const [start, end] of ranges) {
    const from = Math.max(start, copied);
    result += text.slice(copied, from) + '\u200b'.repeat(Math.max(0, end - from));
    copied = Math.max(end, copied);
  }
  return result + text.slice(copied);
}

/** A program may print its prompt by itself. That is the last line before the input, if it ends like a question. */
function findPromptStart(output: string, inputAt: number): number {
  const lineStart = output.lastIndexOf('\n', inputAt - 2) + 1;
  return /[:?>=]\s*$/.test(output.slice(lineStart, inputAt)) ? lineStart : inputAt;
}

/**
 * Compares what a program printed with what it should print. The expected text may come from a
 * terminal, from a pipe that shows no typed input, or from a task that leaves out the prompts. So this
 * tries each reading, and takes the closest.
 */
export function compareOutput(
  output: string,
  asides: readonly Aside[],
  expected: string,
  anyOrder: boolean,
): LineComparison {
  const without = (kinds: Aside[0][]) =>
    asides.filter(([kind]) => kinds.includes(kind)).map(([, start, end]): Range => [start, end]);
  const printedPrompts = without(['echo']).map(([start]): Range => [
    findPromptStart(output, start),
    start,
  ]);
  const atTerminal = without(['error']);
  const throughPipe = without(['error', 'echo']);
  const resultsOnly = sort(
    [...without(['error', 'echo', 'prompt']), ...printedPrompts],
    ([start]) => start,
  );
  const readings = new Set(
    [resultsOnly, throughPipe, atTerminal].map((ranges) => blankOut(output, ranges)),
  );
  return least(
    Array.from(readings, (reading) => compareLines(reading, expected, anyOrder)),
    ({ missing, extra, repeated, misplaced, respaced }) =>
      missing.count + extra.count + repeated.count + Number(!!misplaced) + Number(!!respaced) / 2,
  )!;
}
