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

const CoordinateSchema = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(MAX_SIZE - 1));
const SquaresSchema = v.pipe(
  v.array(v.pipe(v.tuple([CoordinateSchema, CoordinateSchema]), v.readonly())),
  v.maxLength(MAX_MOVES),
);

/** A student's answer. Each kind of homework fills in the fields that it needs. */
export const AnswerSchema = v.object({
  /** Each square in turn gets a queen, or loses it if the latest queen is there. */
  moves: v.optional(SquaresSchema),
  queens: v.optional(SquaresSchema),
  /** The counts, exactly as they were typed. */
  counts: v.optional(v.record(v.string(), v.string())),
  program: v.optional(v.string()),
});

export type Answer = v.InferOutput<typeof AnswerSchema>;

export const ResultSchema = v.object({
  homework: v.string(),
  name: v.string(),
  answer: AnswerSchema,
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
export type Result = v.InferOutput<typeof ResultSchema>;

/** Encodes a result as "queenscope:1:", the compressed JSON in base64url, and a full stop. */
export const writeResult = (result: Result): string =>
  `${PREFIX}${VERSION}:${pack(JSON.stringify(result))}.`;

/**
 * The packed text may contain spaces and ">", because mail programs wrap long lines and quote them.
 */
const PACKED = /^[\w\s>-]*/;
/** The largest answer is a program. These limits leave room for the JSON and base64 around it. */
const MAX_JSON_BYTES = 2 * MAX_PROGRAM_BYTES;
const MAX_PACKED_LENGTH = 2 * MAX_JSON_BYTES;

const ResultJsonSchema = v.pipe(v.string(), v.parseJson(), ResultSchema);

/**
 * Returns the JSON that is packed at the start of `text`. If the final full stop is lost, the
 * following words are read as part of it. That is harmless, because DEFLATE data marks its own end.
 */
function unpackResult(text: string): string | undefined {
  const packed = PACKED.exec(text.slice(0, MAX_PACKED_LENGTH))![0].replace(/[\s>]/g, '');
  // Base64 is decoded in groups of four characters, and "A" stands for zero bits.
  const padded = packed.padEnd(4 * Math.ceil(packed.length / 4), 'A');
  return unpack(padded, MAX_JSON_BYTES);
}

/**
 * Finds every result in a text, whatever is around them. A damaged result gives a `UserError`. A
 * result that a mail quotes with ">" is left out if it has been found already.
 */
export function findResults(text: string): (Result | UserError)[] {
  // The pattern captures the version, so the parts are: text, version, text, version, and so on.
  const parts = unescapeMail(text).split(RESULT_START, 2 * MAX_FILES + 2);
  if (parts.length > 2 * MAX_FILES + 1) return [new UserError(describeFileLimit('results'))];
  const seen = new Set<string>();
  return range(1, parts.length, 2).flatMap((index) => {
    const before = parts[index - 1];
    const version = Number(parts[index]);
    const json = unpackResult(parts[index + 1]);
    // The student's name comes first on its line.
    const line = before.slice(before.lastIndexOf('\n') + 1).trim();
    const { success, output } = v.safeParse(ResultJsonSchema, json);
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
