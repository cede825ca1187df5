// A hint points at a classic bug. It is a guess, so it is worded as a question and never changes a
// verdict. A false hint misleads more than a missed one, so each rule asks for several signs at once.

/** These are the words of the marks' column `hints`, in its order. */
export const HINT_KINDS = [
  'not-undone',
  'no-copy',
  'endless',
  'out-of-bounds',
  'repeated-calls',
] as const;

export interface Hint {
  kind: (typeof HINT_KINDS)[number];
  variable: string;
  line: number;
  /** The moment of the recording that shows it best. */
  moment: number;
  /** Code in it stands between backticks. */
  question: string;
}

/** Marks a piece of a program as code in a sentence. */
export const asCode = (text: string): string => `\`${text.replaceAll('`', "'")}\``;
