import * as v from 'valibot';
import { pack, unpack } from '../io/packed.ts';
import { MAX_FILES, MAX_PROGRAM_BYTES } from '../lab/limits.ts';
import { FILLS, NUMBERINGS, ORIGINS } from '../notation/notation.ts';
import { MAX_SIZE } from '../puzzle/puzzle.ts';
import { quote, Refusal } from '../puzzle/refusal.ts';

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

const RESULT = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({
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
  }),
);

/** What a student hands in. It has no score, so there is none to forge. */
export type Result = v.InferOutput<typeof RESULT>;

export const writeResult = (result: Result): string =>
  `${MARK}${VERSION}:${pack(JSON.stringify(result))}.`;

/** What follows the mark of a result. Mail breaks long lines, and quotes them. */
const PACKED = /^(\d+):([\w\s>-]*)/;

/** Every result in a text, whatever else is around them. A damaged one is a refusal. */
export function resultsIn(text: string): (Result | Refusal)[] {
  const parts = text.split(MARK);
  const found = parts.slice(1).flatMap((part, at) => {
    const [, version, packed] = PACKED.exec(part) ?? [];
    return version ? { version, packed, before: parts[at] } : [];
  });
  if (found.length > MAX_FILES) return [new Refusal(TOO_MANY)];
  return found.map(({ version, packed, before }) => {
    const json = unpack(packed.replace(/[\s>]/g, ''), 2 * MAX_PROGRAM_BYTES);
    const { success, output } = v.safeParse(RESULT, json);
    if (success && Number(version) === VERSION) return output;
    // The student's name comes first on its line.
    const line = before.slice(before.lastIndexOf('\n') + 1).trim();
    const fault =
      Number(version) > VERSION
        ? 'from a later version of Queenscope'
        : 'damaged. It may have been cut short';
    return new Refusal(`${line ? `The result after ${quote(line)}` : 'This result'} is ${fault}.`);
  });
}
