import { readAnswers, type Answers } from './answers.ts';
import { Excerpt } from './excerpt.ts';
import { keyOf, type ReportedBoard } from './reported-board.ts';
import { forEachPiece, NO_BOARDS, scannersFor, type Piece, type Scanner } from './scanners.ts';

/** The general reader takes a few seconds over this many characters, or lines and lists. */
const LONGEST_SHORT_TEXT = 2 ** 21;
const MAX_ROWS = 60_000;
/** The start of a long text shows which form it has. */
const SAMPLE_LENGTH = 2 ** 14;
/** A long text may change its form, for example from debug prints to solutions. */
const MAX_FORMS = 3;
/** A longer run of blank lines is left out of what the general reader gets. */
const LONGEST_GAP = 100;

const TOO_LONG = 'The output is too long to be read in this form, but lists of columns can be.';

/** What a reading gives besides its boards, which go to a callback because there may be millions. */
export type Remarks = Omit<Answers, 'boards'>;

const isShort = (text: string) =>
  text.length <= LONGEST_SHORT_TEXT && text.split(/\n|\], ?\[/, MAX_ROWS + 1).length <= MAX_ROWS;

const keysOf = (boards: ReportedBoard[]) => boards.map(({ n, queens }) => n + keyOf(queens)).join();

/** The first scanner that finds the same boards in the sample as the general reader does. */
function chooseScanner(sample: string, n: number, size?: number): Scanner | undefined {
  const readings = new Map<number, Answers>();
  return scannersFor(sample, n).find((scanner) => {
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
    if (!readings.has(end)) readings.set(end, readAnswers(sample.slice(0, end), size));
    const { boards: read, unreadable } = readings.get(end)!;
    return !unreadable.length && keysOf(read) === keysOf(boards.slice(0, -1));
  });
}

/** Pieces of one shape come from one print statement. A board's shape leaves out its size. */
const shapeOf = ({ wording, numbers }: Piece, isPartOfBoard: boolean) =>
  8 * wording + (isPartOfBoard ? 7 : Math.min(numbers.length, 6));

/**
 * Scans the pieces that have a shape which the sample has too, and returns the other pieces.
 * Those up to line `headLines` are all among the others.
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
    const shape = shapeOf(piece, !!board);
    if (piece.end < SAMPLE_LENGTH && piece.line > headLines) shapes.add(shape);
    if (run && (shapes.has(shape) || piece.start - run.end > LONGEST_GAP)) endRun();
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
): Remarks {
  if (isShort(text)) {
    const { boards, ...remarks } = readAnswers(text, size);
    boards.forEach((board) => add(board));
    return remarks;
  }
  const sample = text.slice(0, SAMPLE_LENGTH);
  const cut = sample.slice(0, Math.max(sample.lastIndexOf('\n'), sample.lastIndexOf(']') + 1));
  const start = readAnswers(cut, size);
  const scanner = chooseScanner(sample, start.boards[0]?.n ?? 0, size);
  const headLines = scanner ? 0 : start.lastLine;
  // If boards stand all through the sample and no scanner reads them, the rest has that form too.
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
    // The reader's own messages would give the lines of the excerpt.
    unreadable: isBroken ? ['A board breaks off.'] : rest.unreadable.length ? [TOO_LONG] : [],
    lastLine: Math.max(lastLine, rest.lastLine && others.sourceLine(rest.lastLine)),
  };
}
