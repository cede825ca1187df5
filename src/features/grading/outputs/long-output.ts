// The general reader, `readAnswers`, is too slow for a long output. There it reads only the start,
// which is used to choose a fast scanner. Whatever the scanner cannot read goes back to the reader.
import { readAnswers, type Answers } from './answers.ts';
import { Excerpt } from './excerpt.ts';
import { getBoardKey, type ReportedBoard } from './reported-board.ts';
import { forEachPiece, NO_BOARDS, listScanners, type Piece, type Scanner } from './scanners.ts';

/**
 * The general reader takes a few seconds for this many characters, or for this many lines and
 * lists.
 */
const MAX_SHORT_LENGTH = 2 ** 21;
const MAX_ROWS = 60_000;
/** The start of a long text shows which form it has. */
const SAMPLE_LENGTH = 2 ** 14;
/** A long text may change its form, for example from debug prints to solutions. */
const MAX_FORMS = 3;
/** A longer run of blank lines is not passed on to the general reader. */
const MAX_GAP = 100;

const TOO_LONG = 'The output is too long to be read in this form, but lists of columns can be.';

/**
 * Everything that is read from an output except its boards. Those go to a callback, because there
 * may be millions.
 */
export type OutputDetails = Omit<Answers, 'boards'>;

const isShort = (text: string) =>
  text.length <= MAX_SHORT_LENGTH && text.split(/\n|\], ?\[/, MAX_ROWS + 1).length <= MAX_ROWS;

const joinKeys = (boards: ReportedBoard[]) =>
  boards.map(({ n, queens }) => n + getBoardKey(queens)).join();

/**
 * Returns the first scanner that finds the same boards in the sample as the general reader does.
 */
function chooseScanner(sample: string, n: number, size?: number): Scanner | undefined {
  const samples = new Map<number, Answers>();
  return listScanners(sample, n).find((scanner) => {
    const boards: ReportedBoard[] = [];
    const ends: number[] = [];
    forEachPiece(sample, scanner, (piece) => {
      const board = scanner.read(piece);
      if (!board) scanner.reset?.();
      if (typeof board === 'object' && boards.push(board)) ends.push(piece.end + 1);
    });
    scanner.reset?.();
    // The sample's last board may be cut in two.
    const end = ends.at(-2);
    if (!end) return false;
    if (!samples.has(end)) samples.set(end, readAnswers(sample.slice(0, end), size));
    const { boards: read, unreadable } = samples.get(end)!;
    return !unreadable.length && joinKeys(read) === joinKeys(boards.slice(0, -1));
  });
}

/**
 * Returns a number that is the same for all pieces from one print statement. For a board, it does
 * not depend on the size.
 */
function getShape({ wording, numbers }: Piece, isPartOfBoard: boolean): number {
  // The low three bits hold how many numbers the piece has, up to 6, or 7 for a part of a board.
  return 8 * wording + (isPartOfBoard ? 7 : Math.min(numbers.length, 6));
}

/**
 * Scans the pieces whose shape also occurs in the sample, and returns the other pieces. The first
 * `headLines` lines do not count as part of the sample.
 */
function scan(
  text: string,
  scanner: Scanner,
  headLines: number,
  add: (board: ReportedBoard) => void,
) {
  const shapes = new Set<number>();
  const others = new Excerpt();
  let run: Pick<Piece, 'start' | 'end' | 'line'> | undefined;
  let [isBroken, lastLine] = [false, 0];
  function endRun(): void {
    if (run) others.add(text.slice(run.start, run.end), run.line);
    run = undefined;
  }
  forEachPiece(text, scanner, (piece) => {
    const board = scanner.read(piece);
    if (!board && scanner.reset?.()) isBroken = true;
    const shape = getShape(piece, !!board);
    if (piece.end < SAMPLE_LENGTH && piece.line > headLines) shapes.add(shape);
    if (run && (shapes.has(shape) || piece.start - run.end > MAX_GAP)) endRun();
    if (shapes.has(shape)) {
      if (typeof board === 'object') add(board);
      if (board) lastLine = piece.line;
      return;
    }
    // The brackets around a piece belong to it.
    run ??= { ...piece, start: piece.start - Number(text[piece.start - 1] === '[') };
    run.end = piece.end + Number(text[piece.end] === ']');
  });
  endRun();
  return { others, lastLine, isBroken: !!scanner.reset?.() || isBroken };
}

/** Reads the boards of a text of any length, in a time that is linear in that length. */
export function readOutput(
  text: string,
  size: number | undefined,
  add: (board: ReportedBoard) => void,
  formsLeft = MAX_FORMS,
): OutputDetails {
  if (isShort(text)) {
    const { boards, ...details } = readAnswers(text, size);
    boards.forEach((board) => add(board));
    return details;
  }
  const sample = text.slice(0, SAMPLE_LENGTH);
  const cut = sample.slice(0, Math.max(sample.lastIndexOf('\n'), sample.lastIndexOf(']') + 1));
  const start = readAnswers(cut, size);
  const scanner = chooseScanner(sample, start.boards[0]?.n ?? 0, size);
  const headLines = scanner ? 0 : start.lastLine;
  // If boards fill the sample and no scanner can read them, then the rest has that form too.
  const hasUnknownForm = start.hasPictures || 2 * headLines > cut.split('\n').length;
  if (!formsLeft || hasUnknownForm) {
    start.boards.slice(0, -1).forEach((board) => add(board));
    return { ...start, unclear: [], unreadable: [TOO_LONG], lastLine: Infinity };
  }
  const { others, lastLine, isBroken } = scan(text, scanner ?? NO_BOARDS, headLines, add);
  const located = (board: ReportedBoard) => ({ ...board, line: others.sourceLine(board.line!) });
  const rest = readOutput(others.text(), size, (board) => add(located(board)), formsLeft - 1);
  return {
    ...rest,
    unclear: rest.unclear.map(located),
    // The reader's own messages are not used, because their line numbers refer to the excerpt.
    unreadable: isBroken ? ['A board is incomplete.'] : rest.unreadable.length ? [TOO_LONG] : [],
    lastLine: Math.max(lastLine, rest.lastLine && others.sourceLine(rest.lastLine)),
  };
}
