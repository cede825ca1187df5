import { range } from 'd3-array';
import * as v from 'valibot';
import { pack, unpack } from '../../core/text/packed.ts';
import { describeFileLimit, MAX_FILES, MAX_PROGRAM_BYTES } from '../grading/limits.ts';
import { RESULT_START, unescapeMail } from '../grading/submissions/result-marker.ts';
import { FILLS, NUMBERINGS, ORIGINS } from '../../problems/queens/notation.ts';
import { MAX_SIZE } from '../../problems/queens/rules/puzzle.ts';
import { quote, UserError } from '../../core/user-error.ts';

const VERSION = 1;
const PREFIX = 'queenscope:';

export const MAX_MOVES = 200;

const index = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(MAX_SIZE - 1));
const squares = v.pipe(
  v.array(v.pipe(v.tuple([index, index]), v.readonly())),
  v.maxLength(MAX_MOVES),
);

/** Each kind of homework fills in one of these. */
export const ANSWER = v.object({
  /** Each square in turn gets a queen, or loses it if the latest queen is there. */
  moves: v.optional(squares),
  queens: v.optional(squares),
  /** The counts, exactly as they were typed. */
  counts: v.optional(v.record(v.string(), v.string())),
  program: v.optional(v.string()),
});

export type Answer = v.InferOutput<typeof ANSWER>;

export const RESULT = v.object({
  homework: v.string(),
  name: v.string(),
  answer: ANSWER,
  /**
   * How the student's screen named the squares, so that a message can name them in the same way.
   */
  conventions: v.optional(
    v.object({
      numbering: v.picklist(NUMBERINGS),
      origin: v.picklist(ORIGINS),
      fill: v.picklist(FILLS),
    }),
  ),
});

/** What a student hands in. It contains no score, so a score cannot be forged. */
export type Result = v.InferOutput<typeof RESULT>;

export const writeResult = (result: Result): string =>
  `${PREFIX}${VERSION}:${pack(JSON.stringify(result))}.`;

/**
 * The packed text may contain spaces and ">", because mail programs wrap long lines and quote them.
 */
const PACKED = /^[\w\s>-]*/;
const MAX_PACKED_LENGTH = 4 * MAX_PROGRAM_BYTES;

const ResultText = v.pipe(v.string(), v.parseJson(), RESULT);

/**
 * If the final full stop is lost, the following words are read as part of the result. That is
 * harmless, because DEFLATE data marks its own end.
 */
function unpackResult(after: string): string | undefined {
  const packed = PACKED.exec(after.slice(0, MAX_PACKED_LENGTH))![0].replace(/[\s>]/g, '');
  return unpack(packed.padEnd(4 * Math.ceil(packed.length / 4), 'A'), 2 * MAX_PROGRAM_BYTES);
}

/**
 * Finds every result in a text, whatever is around them. A damaged result gives a `UserError`. A
 * result that a mail quotes is left out if the text has it already.
 */
export function findResults(text: string): (Result | UserError)[] {
  const parts = unescapeMail(text).split(RESULT_START, 2 * MAX_FILES + 2);
  if (parts.length > 2 * MAX_FILES + 1) return [new UserError(describeFileLimit('results'))];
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
    const problem =
      version > VERSION
        ? 'from a later version of Queenscope'
        : 'damaged. It may have been cut short';
    return new UserError(
      `${line ? `The result after ${quote(line)}` : 'This result'} is ${problem}.`,
    );
  });
}
