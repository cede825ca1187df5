import type { Meaning } from '../../../core/drawing/palette.ts';
import { ancestry } from '../../../core/trace/node.ts';
import { squaresOfQueens } from '../rules/board.ts';
import type { SearchEvent } from '../rules/events.ts';
import { includesSquare, lineBetween, squaresOf, type Pair, type Square } from '../rules/puzzle.ts';
import type { QueensSnapshot } from '../state-space.ts';

/** A number on a square: the row of the queen or the arc that struck it, its score, or its attackers. */
export interface SquareNumber {
  square: Square;
  kind: 'queen' | 'arc' | 'score' | 'attackers' | 'fewest attackers';
  value: number;
}

/** What a board shows besides its squares. The page and the figures draw the same marks. */
export interface BoardOverlay {
  queens: readonly Square[];
  /** Queens that will be gone again before the eye can follow. */
  fleeting: readonly Square[];
  given: readonly Square[];
  blocked: readonly Square[];
  /** Found unsafe, in rows that are still open. */
  rejected: readonly Square[];
  /** Struck from their rows' options by an earlier step, and by this very one. */
  ruledOut: readonly Square[];
  struck: readonly Square[];
  /** From what strikes to what is struck. */
  strikeLines: readonly Pair[];
  numbers: readonly SquareNumber[];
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
  /** The row that `activeRow` is revised against. */
  rivalRow?: number;
  /** A row that has been found to have no square left. */
  failedRow?: number;
  solved: boolean;
}

export const EMPTY_OVERLAY: BoardOverlay = {
  queens: [],
  fleeting: [],
  given: [],
  blocked: [],
  rejected: [],
  ruledOut: [],
  struck: [],
  strikeLines: [],
  numbers: [],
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
    case 'revise':
      return event.emptied === null ? 'checking' : 'attacked';
    case 'settle':
    case 'pick':
      return 'checking';
    case 'stuck':
      return 'attacked';
    case 'move':
      return event.trapped ? 'attacked' : 'placed';
    case 'scatter':
    case 'place':
      return 'placed';
    case 'backtrack':
      return 'undone';
    case 'solution':
      return 'solution';
  }
}

export function piecesOverlay({ state: { queens, puzzle } }: QueensSnapshot): BoardOverlay {
  const { given, blocked } = puzzle;
  return { ...EMPTY_OVERLAY, queens: squaresOfQueens(queens), given, blocked };
}

/** A queen that stands for less than this would flash if she were drawn in full. */
const STEADY_SECONDS = 0.4;

/** The same marks without the large filled areas, which would flash in fast motion. */
export const withoutAreas = (overlay: BoardOverlay): BoardOverlay => ({
  ...overlay,
  blamed: [],
  shaded: [],
  ruledOut: [],
  numbers: [],
  failedRow: undefined,
  solved: false,
});

/** For fast play: no filled areas, no marks of a single step, and short-lived queens drawn faint. */
export function steadied(
  overlay: BoardOverlay,
  { node }: QueensSnapshot,
  stepsPerSecond: number,
): BoardOverlay {
  const fleeting = ancestry(node)
    .filter(({ start, end }) => end - start < stepsPerSecond * STEADY_SECONDS)
    .map(({ move }) => move!);
  const queens = overlay.queens.filter((queen) => !includesSquare(fleeting, queen));
  const passing = {
    focus: undefined,
    activeRow: undefined,
    rivalRow: undefined,
    strikeLines: [],
    jump: undefined,
    rays: [],
    attacks: [],
  };
  return { ...withoutAreas(overlay), ...passing, queens, fleeting };
}

export function withAttackedSquares(overlay: BoardOverlay, n: number): BoardOverlay {
  const { queens, solved } = overlay;
  const isAttacked = (square: Square) =>
    !includesSquare(queens, square) && queens.some((queen) => lineBetween(queen, square));
  return solved ? overlay : { ...overlay, shaded: squaresOf(n).filter(isAttacked) };
}
