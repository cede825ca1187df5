import type { StepKind } from '../../../core/drawing/palette.ts';
import { ancestry } from '../../../core/trace/node.ts';
import { squaresOfQueens } from '../rules/board.ts';
import type { SearchEvent } from '../rules/events.ts';
import {
  includesSquare,
  lineBetween,
  allSquares,
  type Pair,
  type Square,
} from '../rules/puzzle.ts';
import type { QueensSnapshot } from '../state-space.ts';

/** A number on a square: the row of the queen or arc that pruned it, its score, or its number of attackers. */
export interface SquareNumber {
  square: Square;
  kind: 'queen' | 'arc' | 'score' | 'attackers' | 'fewest attackers';
  value: number;
}

/** Everything that is drawn on top of the board's squares, both on the page and in figures. */
export interface BoardOverlay {
  queens: readonly Square[];
  /** Queens that are removed too soon for the eye to follow in fast play. */
  shortLived: readonly Square[];
  given: readonly Square[];
  blocked: readonly Square[];
  /** Squares that failed a check, in the calls that are on the stack. */
  rejected: readonly Square[];
  /** Squares that were pruned from their rows' domains, by an earlier step and by this step. */
  prunedEarlier: readonly Square[];
  prunedNow: readonly Square[];
  /** Lines that show why this step's squares are pruned. */
  pruneLines: readonly Pair[];
  numbers: readonly SquareNumber[];
  /** Squares that are known to be safe, and have not been tried yet. */
  candidates: readonly Square[];
  /** Squares from which a queen has been removed. */
  tried: readonly Square[];
  /** Squares that were never tried, because a backjump skips their rows. */
  skipped: readonly Square[];
  /** The queens in the conflict set of the innermost call, or of a backjump. */
  conflictSet: readonly Square[];
  /** A backjump's arrow, from the row that failed to the queen that it lands on. */
  jump?: Pair;
  /** The rays that this step's check scans, in order. Each ends at the edge or at a queen. */
  rays: readonly Pair[];
  attacks: readonly Pair[];
  /** Empty squares that some queen attacks. */
  shaded: readonly Square[];
  /** The domain size of each empty row, for strategies that keep domains. */
  domainSizes: readonly { row: number; count: number }[];
  /** The squares that were wrong answers to a quiz question. */
  mistakes: readonly Square[];
  /** The square that a quiz question is about. */
  asked?: Square;
  /** The square that this step is about. */
  focus?: { square: Square; stepKind: StepKind };
  /** The row that the search is working in. */
  activeRow?: number;
  /** In arc consistency, this is the row that `activeRow` is revised against. */
  againstRow?: number;
  /** A row that has been found to have no square left. */
  failedRow?: number;
  solved: boolean;
}

export const EMPTY_OVERLAY: BoardOverlay = {
  queens: [],
  shortLived: [],
  given: [],
  blocked: [],
  rejected: [],
  prunedEarlier: [],
  prunedNow: [],
  pruneLines: [],
  numbers: [],
  candidates: [],
  tried: [],
  skipped: [],
  conflictSet: [],
  rays: [],
  attacks: [],
  shaded: [],
  domainSizes: [],
  mistakes: [],
  solved: false,
};

export function stepKindOf(event: SearchEvent): StepKind {
  switch (event.type) {
    case 'check':
    case 'test':
      return event.safe ? 'checking' : 'rejected';
    case 'prune':
    case 'revise':
      return event.emptied === null ? 'checking' : 'rejected';
    case 'settle':
    case 'pick':
      return 'checking';
    case 'stuck':
      return 'rejected';
    case 'move':
      return event.trapped ? 'rejected' : 'placed';
    case 'scatter':
    case 'place':
      return 'placed';
    case 'backtrack':
      return 'undone';
    case 'solution':
      return 'solution';
  }
}

/** Returns an overlay with only the queens and the blocked squares. */
export function piecesOverlay({ state: { queens, puzzle } }: QueensSnapshot): BoardOverlay {
  const { given, blocked } = puzzle;
  return { ...EMPTY_OVERLAY, queens: squaresOfQueens(queens), given, blocked };
}

/** A queen that stays for less time than this would flash if it were drawn in full. */
const STEADY_SECONDS = 0.4;

/** Removes the large filled areas, which would flash in fast motion. */
export const withoutAreas = (overlay: BoardOverlay): BoardOverlay => ({
  ...overlay,
  conflictSet: [],
  shaded: [],
  prunedEarlier: [],
  numbers: [],
  failedRow: undefined,
  solved: false,
});

/** Removes filled areas and single-step highlights, and makes short-lived queens faint. */
export function simplifyForFastPlay(
  overlay: BoardOverlay,
  { node }: QueensSnapshot,
  stepsPerSecond: number,
): BoardOverlay {
  const shortLived = ancestry(node)
    .filter(({ start, end }) => end - start < stepsPerSecond * STEADY_SECONDS)
    .map(({ move }) => move!);
  const queens = overlay.queens.filter((queen) => !includesSquare(shortLived, queen));
  const withoutHighlights = {
    focus: undefined,
    activeRow: undefined,
    againstRow: undefined,
    pruneLines: [],
    jump: undefined,
    rays: [],
    attacks: [],
  };
  return { ...withoutAreas(overlay), ...withoutHighlights, queens, shortLived };
}

export function withAttackedSquares(overlay: BoardOverlay, n: number): BoardOverlay {
  const { queens, solved } = overlay;
  const isAttacked = (square: Square) =>
    !includesSquare(queens, square) && queens.some((queen) => lineBetween(queen, square));
  return solved ? overlay : { ...overlay, shaded: allSquares(n).filter(isAttacked) };
}
