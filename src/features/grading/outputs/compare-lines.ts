import { least } from 'd3-array';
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
  /** The first line that comes too late, if the order matters. */
  misplaced?: OutputLine;
}

// eslint-disable-next-line no-control-regex -- A terminal's colour codes start with the escape character.
const INVISIBLE = /\u001b\[[\d;]*[a-zA-Z]|[\u200b\ufeff]/g;

/** Spacing, colours and the encoding of accents cannot be seen, so they do not count. */
const normalise = (line: string) =>
  line.replace(INVISIBLE, '').replace(/\s+/g, ' ').trim().normalize();

function forEachNonBlank(text: string, visit: (line: OutputLine) => void): void {
  forEachLine(text.replace(/\r(?!\n)/g, '\n'), (start, end, line) => {
    const normal = normalise(text.slice(start, end));
    if (normal) visit({ text: normal, line, end });
  });
}

function add(list: LineList, line: OutputLine): void {
  if (list.count++ < MAX_LISTED) list.lines.push(line);
}

function compareLines(output: string, expected: string, anyOrder: boolean): LineComparison {
  const [missing, extra, repeated]: LineList[] = [0, 1, 2].map(() => ({ count: 0, lines: [] }));
  const comparison: LineComparison = { matched: 0, missing, extra, repeated };
  const wanted: OutputLine[] = [];
  forEachNonBlank(expected, (line) => wanted.push(line));
  const unmatched = new Map<string, number>();
  for (const { text } of wanted) unmatched.set(text, (unmatched.get(text) ?? 0) + 1);

  let next = 0;
  forEachNonBlank(output, (line) => {
    const count = unmatched.get(line.text);
    if (!count) return add(count === 0 ? repeated : extra, line);
    unmatched.set(line.text, count - 1);
    comparison.matched++;
    while (next < wanted.length && wanted[next].text !== line.text) next++;
    if (next++ >= wanted.length && !anyOrder) comparison.misplaced ??= line;
  });
  for (const line of wanted) {
    const count = unmatched.get(line.text)!;
    if (count) add(missing, line);
    unmatched.set(line.text, Math.max(0, count - 1));
  }
  return comparison;
}

/** Replaces ranges of a text with invisible characters, so that the offsets of the rest stay the same. */
function blankOut(text: string, ranges: [start: number, end: number][]): string {
  let [result, copied] = ['', 0];
  for (const [start, end] of ranges) {
    const from = Math.max(start, copied);
    result += text.slice(copied, from) + '\u200b'.repeat(Math.max(0, end - from));
    copied = Math.max(end, copied);
  }
  return result + text.slice(copied);
}

/** A prompt is the text before an input on its line, or a line just above it that ends like a question. */
function findPromptStart(output: string, [, start, end]: Aside): number {
  const lineStart = output.lastIndexOf('\n', start - 2) + 1;
  return end > start || /[:?>]\s*$/.test(output.slice(lineStart, start)) ? lineStart : start;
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
  const blank = (findRange: (echo: Aside) => [number, number]) =>
    blankOut(
      output,
      asides.map((aside) => (aside[0] === 'error' ? [aside[1], aside[2]] : findRange(aside))),
    );
  const readings = new Set([
    blank((echo) => [findPromptStart(output, echo), echo[2]]),
    blank(([, start, end]) => [start, end]),
    blank(([, start]) => [start, start]),
  ]);
  return least(
    Array.from(readings, (reading) => compareLines(reading, expected, anyOrder)),
    ({ missing, extra, repeated, misplaced }) =>
      missing.count + extra.count + repeated.count + Number(!!misplaced),
  )!;
}
