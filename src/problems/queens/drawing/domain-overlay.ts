import { greatest, groups } from 'd3-array';
import type { QueensFrame } from '../frame.ts';
import type { Board } from '../rules/board.ts';
import { isPruning, type PruningEvent } from '../rules/events.ts';
import { allColumns, columnCount, columnsIn } from '../rules/masks.ts';
import { includesSquare, lineBetween, type Pair, type Square } from '../rules/puzzle.ts';
import type { QueensSnapshot } from '../state-space.ts';
import type { BoardOverlay, SquareNumber } from './board-overlay.ts';

/** On a larger board, who struck each square would be too small to read. */
const LARGEST_WITH_STRIKERS = 12;
/** Past this, scores have three digits and tiny squares. The sentence still gives them. */
const LARGEST_WITH_SCORES = 16;

/** Each empty row's options, and who struck the rest. It goes by the events, as the solver did. */
function domainsOf(board: Board, frames: readonly QueensFrame[]) {
  const { given } = board.puzzle;
  const left = new Map(board.emptyRows().map((row) => [row, allColumns(board.n)]));
  const gone: SquareNumber[] = [];
  function strike(square: Square, kind?: SquareNumber['kind'], value = 0) {
    const [row, col] = square;
    if (!((left.get(row) ?? 0) & (1 << col))) return;
    left.set(row, left.get(row)! & ~(1 << col));
    if (kind) gone.push({ square, kind, value });
  }

  for (const square of board.puzzle.blocked) strike(square);
  for (const queen of given)
    for (const row of left.keys())
      for (let col = 0; col < board.n; col++)
        if (lineBetween(queen, [row, col])) strike([row, col], 'queen', queen[0]);
  for (const { row, strikes } of frames)
    for (const event of strikes)
      for (const square of event.removed)
        if (event.type === 'prune') strike(square, 'queen', row);
        else strike(square, 'arc', event.arc[1]);
  return { left, gone };
}

/** From a new queen along each of her lines, or from a struck option to each that it attacks. */
function linesOf(event: PruningEvent, queen: Square): Pair[] {
  if (event.type === 'revise')
    return event.removed.flatMap((square) =>
      (event.rivals ?? []).map((col): Pair => [square, [event.arc[1], col]]),
    );
  const wayTo = (square: Square) => `${square.map((at, axis) => Math.sign(at - queen[axis]))}`;
  return groups(event.removed, wayTo).map(([, squares]) => [
    queen,
    greatest(squares, ([row]) => Math.abs(row - queen[0]))!,
  ]);
}

/** Adds what is left in each empty row, what this step struck, and what struck the others. */
export function withDomains(
  overlay: BoardOverlay,
  { event, node }: QueensSnapshot,
  frames: readonly QueensFrame[],
): BoardOverlay {
  const { left, gone } = domainsOf(node.state, frames);
  const strike = event && isPruning(event) ? event : undefined;
  const struck = strike?.removed ?? [];
  const earlier = gone.filter(({ square }) => !includesSquare(struck, square));
  const { row, scores: all } = frames.at(-1)!;
  const scores = (node.state.n <= LARGEST_WITH_SCORES && all) || new Map<number, number>();
  const options = [...left].flatMap(([row, columns]) =>
    columnsIn(columns).map((col): Square => [row, col]),
  );
  return {
    ...overlay,
    ...(event?.type === 'revise' && { activeRow: event.arc[0], rivalRow: event.arc[1] }),
    options: [
      ...overlay.options.filter(([row]) => !left.has(row)),
      ...options.filter((square) => !includesSquare(overlay.tried, square)),
      // A score stands in place of its ring.
    ].filter((square) => !(square[0] === row && scores.size)),
    ruledOut: earlier.map(({ square }) => square),
    struck,
    strikeLines: strike ? linesOf(strike, node.move!) : [],
    numbers: [
      ...(node.state.n > LARGEST_WITH_STRIKERS ? [] : earlier),
      ...[...scores].map(([col, value]): SquareNumber => ({
        square: [row!, col],
        kind: 'score',
        value,
      })),
    ],
    optionCounts: [...left].map(([row, columns]) => ({ row, count: columnCount(columns) })),
    failedRow: strike?.emptied ?? undefined,
  };
}
