import { range } from 'd3-array';
import * as v from 'valibot';
import { pack, unpack } from '../../core/text/packed.ts';
import { MAX_FILES, MAX_PROGRAM_BYTES } from '../grading/limits.ts';
import { FILLS, NUMBERINGS, ORIGINS } from '../../problems/queens/notation.ts';
import { MAX_SIZE } from '../../problems/queens/rules/puzzle.ts';
import { quote, UserError } from '../../core/user-error.ts';

const VERSION = 1;
const MARK = 'queenscope:';
export const TOO_MANY = `Up to ${MAX_FILES} results can be marked at once, and these are more.`;
export const MOST_MOVES = 200;

const index = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(MAX_SIZE - 1));
const squares = v.pipe(
  v.array(v.pipe(v.tuple([index, index]), v.readonly())),
  v.maxLength(MOST_MOVES),
);

/** Each kind of homework fills in one of these. */
export const ANSWER = v.object({
  /** A queen goes on each square in turn, or comes off it if she is there. */
  moves: v.optional(squares),
  queens: v.optional(squares),
  /** As they were typed. */
  counts: v.optional(v.record(v.string(), v.string())),
  program: v.optional(v.string()),
});

export type Answer = v.InferOutput<typeof ANSWER>;

export const RESULT = v.object({
  homework: v.string(),
  name: v.string(),
  answer: ANSWER,
  /** The student's, so that a mark names squares as they saw them. */
  conventions: v.optional(
    v.object({
      numbering: v.picklist(NUMBERINGS),
      origin: v.picklist(ORIGINS),
      fill: v.picklist(FILLS),
    }),
  ),
});

/** What a student hands in. It has no score, so there is none to forge. */
export type Result = v.InferOutput<typeof RESULT>;

export const writeResult = (result: Result): string =>
  `${MARK}${VERSION}:${pack(JSON.stringify(result))}.`;

/** Finds where each result starts. A phone may capitalise the mark, and mail may break it. */
const START = /queenscope[\s>]{0,20}:[\s>]{0,20}(\d{1,3})[\s>]{0,20}:/i;
/** Mail breaks long lines, and quotes them. */
const PACKED = /^[\w\s>-]*/;
const LONGEST_PACKED = 4 * MAX_PROGRAM_BYTES;

const ResultText = v.pipe(v.string(), v.parseJson(), RESULT);

/** Undoes the escapes of quoted-printable mail, and the line breaks of HTML. */
const unescaped = (text: string) =>
  text
    .replace(/=\r?\n/g, '')
    .replace(/=([0-7][\dA-F])/g, (_, hex) => String.fromCharCode(parseInt(hex, 16)))
    .replace(/<w?br ?\/?>/gi, '\n');

/** With no full stop, the words after a result run into it. DEFLATE knows its own end. */
function unpackResult(after: string): string | undefined {
  const packed = PACKED.exec(after.slice(0, LONGEST_PACKED))![0].replace(/[\s>]/g, '');
  return unpack(packed.padEnd(4 * Math.ceil(packed.length / 4), 'A'), 2 * MAX_PROGRAM_BYTES);
}

/**
 * Every result in a text, whatever else is around them. A damaged one is a refusal. A result that
 * a mail quotes is left out if the text has it already.
 */
export function resultsIn(text: string): (Result | UserError)[] {
  const parts = unescaped(text).split(START, 2 * MAX_FILES + 2);
  if (parts.length > 2 * MAX_FILES + 1) return [new UserError(TOO_MANY)];
  const seen = new Set<string>();
  return range(1, parts.length, 2).flatMap((at) => {
    const [before, version, json] = [parts[at - 1], Number(parts[at]), unpackResult(parts[at + 1])];
    // The student's name comes first on its line.
    const line = before.slice(before.lastIndexOf('\n') + 1).trim();
    const { success, output } = v.safeParse(ResultText, json);
    if (success && version === VERSION) {
      const isQuotedAgain = line.startsWith('>') && seen.has(json!);
      seen.add(json!);
      return isQuotedAgain ? [] : output;
    }
    const fault =
      version > VERSION
        ? 'from a later version of Queenscope'
        : 'damaged. It may have been cut short';
    return new UserError(
      `${line ? `The result after ${quote(line)}` : 'This result'} is ${fault}.`,
    );
  });
}

export const hasResult = (text: string): boolean => START.test(unescaped(text));
