import { squaresOfQueens, type Board, type Queens } from '../../puzzle/board.ts';
import {
  blamedBy,
  type BacktrackEvent,
  type CheckEvent,
  type SearchEvent,
} from '../../puzzle/events.ts';
import { columnCount, columnsIn } from '../../puzzle/masks.ts';
import {
  includesSquare,
  lineBetween,
  sameSquare,
  squaresOf,
  type Pair,
  type Square,
} from '../../puzzle/puzzle.ts';
import { RAYS, type Ray } from '../../puzzle/rays.ts';
import type { Slot } from '../../trace/frame.ts';
import type { Moment } from '../../trace/moment.ts';
import { lineageOf } from '../../trace/node.ts';
import type { Meaning } from '../palette.ts';

/** What a board shows besides its squares. The page and the figures draw the same marks. */
export interface BoardMarks {
  queens: readonly Square[];
  /** Queens that will be gone again before the eye can follow. */
  fleeting: readonly Square[];
  given: readonly Square[];
  blocked: readonly Square[];
  /** Found unsafe, or struck out, in rows that are still open. */
  rejected: readonly Square[];
  /** Struck out by this very step. */
  struck: readonly Square[];
  /** Known to be safe, and waiting for their turn. */
  options: readonly Square[];
  /** Had a queen, which has come off again. */
  tried: readonly Square[];
  /** Never tried, because the search jumps back over their rows. */
  skipped: readonly Square[];
  /** The queens that the innermost call, or a jump, blames. */
  blamed: readonly Square[];
  /** From the row that failed to the queen that it lands on. */
  jump?: Pair;
  /** The walks of this step's check, in order, each to the edge or to the queen that it meets. */
  rays: readonly Pair[];
  attacks: readonly Pair[];
  /** Empty squares that some queen attacks. */
  shaded: readonly Square[];
  /** How many options each empty row has, for strategies that keep them. */
  optionCounts: readonly { row: number; count: number }[];
  /** Wrong answers to a question. */
  mistakes: readonly Square[];
  /** The square that a question is about. */
  asked?: Square;
  focus?: { square: Square; meaning: Meaning };
  activeRow?: number;
  /** A row that has been found to have no square left. */
  failedRow?: number;
  solved: boolean;
}

export const NO_MARKS: BoardMarks = {
  queens: [],
  fleeting: [],
  given: [],
  blocked: [],
  rejected: [],
  struck: [],
  options: [],
  tried: [],
  skipped: [],
  blamed: [],
  rays: [],
  attacks: [],
  shaded: [],
  optionCounts: [],
  mistakes: [],
  solved: false,
};

export function meaningOf(event: SearchEvent): Meaning {
  switch (event.type) {
    case 'check':
    case 'test':
      return event.safe ? 'checking' : 'attacked';
    case 'prune':
      return event.emptied === null ? 'checking' : 'attacked';
    case 'place':
      return 'placed';
    case 'backtrack':
      return 'undone';
    case 'solution':
      return 'solution';
  }
}

export function piecesOf({ node, queens }: Moment): BoardMarks {
  const { given, blocked } = node.board.puzzle;
  return { ...NO_MARKS, queens: squaresOfQueens(queens), given, blocked };
}

/** A queen that stands for less than this would flash if she were drawn in full. */
const STEADY_SECONDS = 0.4;

/** The same marks without the large filled areas, which would flash in fast motion. */
export const withoutAreas = (marks: BoardMarks): BoardMarks => ({
  ...marks,
  blamed: [],
  shaded: [],
  failedRow: undefined,
  solved: false,
});

/** For fast play: no filled areas, no marks of a single step, and short-lived queens drawn faint. */
export function steadied(marks: BoardMarks, { node }: Moment, stepsPerSecond: number): BoardMarks {
  const fleeting = lineageOf(node)
    .filter(({ start, end }) => end - start < stepsPerSecond * STEADY_SECONDS)
    .map(({ path }) => path.at(-1)!);
  const queens = marks.queens.filter((queen) => !includesSquare(fleeting, queen));
  const passing = {
    focus: undefined,
    activeRow: undefined,
    jump: undefined,
    rays: [],
    attacks: [],
  };
  return { ...withoutAreas(marks), ...passing, queens, fleeting };
}

export function withAttackedSquares(marks: BoardMarks, n: number): BoardMarks {
  const { queens, solved } = marks;
  const isAttacked = (square: Square) =>
    !includesSquare(queens, square) && queens.some((queen) => lineBetween(queen, square));
  return solved ? marks : { ...marks, shaded: squaresOf(n).filter(isAttacked) };
}

export function marksOf(moment: Moment): BoardMarks {
  const { event, frames, node } = moment;
  if (event?.type === 'solution') return { ...piecesOf(moment), solved: true };
  const inSlot = (wanted: Slot) =>
    frames.flatMap(({ row, slots }) =>
      slots.flatMap((slot, col) => (slot === wanted ? [[row!, col] as const] : [])),
    );
  const keepsOptions = frames.some((frame) => frame.keepsOptions);
  const marks: BoardMarks = {
    ...piecesOf(moment),
    rejected: inSlot('rejected'),
    options: frames[0].copies || keepsOptions ? inSlot('option') : [],
    tried: inSlot('done'),
    skipped: inSlot('skipped'),
    blamed: squaresOfQueens(moment.queens).filter(([row]) => frames.at(-1)!.blamed?.includes(row)),
    activeRow: frames.at(-1)!.row,
  };
  if (event && 'row' in event)
    marks.focus = { square: [event.row, event.col], meaning: meaningOf(event) };
  if (event?.type === 'test' && !event.safe) marks.attacks = [event.pair];
  if (event?.type === 'check') {
    marks.rays = walksOf(event, event.looks ? RAYS[event.looks] : [], node.board.n);
    if ('by' in event) marks.attacks = [[event.by, [event.row, event.col]]];
  }
  if (event?.type === 'backtrack' && event.jump)
    Object.assign(marks, jumpMarks(event, moment.queens));
  return keepsOptions ? { ...marks, ...optionMarks(moment) } : marks;
}

function jumpMarks(event: BacktrackEvent, queens: Queens): Partial<BoardMarks> {
  const { from, to, untried } = event.jump!;
  const queenIn = (row: number): Square => [row, row === event.row ? event.col : queens[row]];
  return {
    skipped: untried,
    blamed: blamedBy(event)?.map(queenIn) ?? [],
    failedRow: from,
    jump: to === null ? undefined : [[from, queenIn(to)[1]], queenIn(to)],
  };
}

function walksOf(check: CheckEvent, rays: readonly Ray[], n: number): Pair[] {
  if (!check.safe && !('by' in check)) return [];
  const from: Square = [check.row, check.col];
  const walks: Pair[] = [];
  for (const [rowStep, colStep] of rays) {
    let to = from;
    const inside = (index: number) => index >= 0 && index < n;
    while (inside(to[0] + rowStep) && inside(to[1] + colStep)) {
      to = [to[0] + rowStep, to[1] + colStep];
      if (!check.safe && sameSquare(to, check.by)) return [...walks, [from, to]];
    }
    if (to !== from) walks.push([from, to]);
  }
  return walks;
}

function optionMarks({ event, node }: Moment): Partial<BoardMarks> {
  // Until its prune is over, the new queen has struck out only what that event lists.
  const pruning = event?.type === 'place' || event?.type === 'prune';
  const known: Board = pruning ? node.parent!.board : node.board;
  const struck = event?.type === 'prune' ? event.removed : [];
  const rows = pruning && event.type === 'place' ? known.emptyRows() : node.board.emptyRows();
  const rejected = rows.flatMap((row) =>
    columnsIn(~known.options(row))
      .filter((col) => col < known.n)
      .map((col): Square => [row, col])
      .filter((square) => !includesSquare(known.puzzle.blocked, square)),
  );
  const optionCounts = rows.map((row) => ({
    row,
    count:
      columnCount(known.options(row)) - struck.filter(([struckRow]) => struckRow === row).length,
  }));
  const failedRow = (event?.type === 'prune' ? event.emptied : null) ?? undefined;
  return { rejected, struck, optionCounts, failedRow };
}
