import { greatest, groups } from 'd3-array';
import type { QueensFrame } from '../frame.ts';
import type { Board } from '../rules/board.ts';
import { isPruning, type PruningEvent } from '../rules/events.ts';
import { allColumns, columnCount, columnsIn } from '../rules/masks.ts';
import { includesSquare, lineBetween, type Pair, type Square } from '../rules/puzzle.ts';
import type { QueensSnapshot } from '../state-space.ts';
import type { BoardOverlay, SquareNumber } from './board-overlay.ts';

/** On a larger board, the label that says what pruned a square would be too small to read. */
const MAX_SIZE_WITH_CAUSES = 12;
/** On a larger board, scores have three digits and tiny squares. The step's sentence still gives them. */
const MAX_SIZE_WITH_SCORES = 16;

/** Replays the events to get each empty row's domain, and the cause of each pruned square. */
function replayDomains(board: Board, frames: readonly QueensFrame[]) {
  const { given } = board.puzzle;
  const domains = new Map(board.emptyRows().map((row) => [row, allColumns(board.n)]));
  const pruned: SquareNumber[] = [];
  function prune(square: Square, kind?: SquareNumber['kind'], value = 0) {
    const [row, col] = square;
    if (!((domains.get(row) ?? 0) & (1 << col))) return;
    domains.set(row, domains.get(row)! & ~(1 << col));
    if (kind) pruned.push({ square, kind, value });
  }

  for (const square of board.puzzle.blocked) prune(square);
  for (const queen of given)
    for (const row of domains.keys())
      for (let col = 0; col < board.n; col++)
        if (lineBetween(queen, [row, col])) prune([row, col], 'queen', queen[0]);
  for (const { row, prunings } of frames)
    for (const event of prunings)
      for (const square of event.removed)
        if (event.type === 'prune') prune(square, 'queen', row);
        else prune(square, 'arc', event.arc[1]);
  return { domains, pruned };
}

/** Returns lines from a new queen along its attacks, or from a pruned square to the values that it attacks. */
function listPruneLines(event: PruningEvent, queen: Square): Pair[] {
  if (event.type === 'revise')
    return event.removed.flatMap((square) =>
      (event.rivals ?? []).map((col): Pair => [square, [event.arc[1], col]]),
    );
  const directionTo = (square: Square) =>
    `${square.map((at, axis) => Math.sign(at - queen[axis]))}`;
  return groups(event.removed, directionTo).map(([, squares]) => [
    queen,
    greatest(squares, ([row]) => Math.abs(row - queen[0]))!,
  ]);
}

/** Adds each empty row's domain, the squares that this step prunes, and what pruned the others. */
export function withDomains(
  overlay: BoardOverlay,
  { event, node }: QueensSnapshot,
  frames: readonly QueensFrame[],
): BoardOverlay {
  const { domains, pruned } = replayDomains(node.state, frames);
  const pruning = event && isPruning(event) ? event : undefined;
  const prunedNow = pruning?.removed ?? [];
  const earlier = pruned.filter(({ square }) => !includesSquare(prunedNow, square));
  const { row, scores: allScores } = frames.at(-1)!;
  const scores = (node.state.n <= MAX_SIZE_WITH_SCORES && allScores) || new Map<number, number>();
  const candidates = [...domains].flatMap(([row, columns]) =>
    columnsIn(columns).map((col): Square => [row, col]),
  );
  return {
    ...overlay,
    ...(event?.type === 'revise' && { activeRow: event.arc[0], againstRow: event.arc[1] }),
    candidates: [
      ...overlay.candidates.filter(([row]) => !domains.has(row)),
      ...candidates.filter((square) => !includesSquare(overlay.tried, square)),
      // A score is drawn in place of the square's ring.
    ].filter((square) => !(square[0] === row && scores.size)),
    prunedEarlier: earlier.map(({ square }) => square),
    prunedNow,
    pruneLines: pruning ? listPruneLines(pruning, node.move!) : [],
    numbers: [
      ...(node.state.n > MAX_SIZE_WITH_CAUSES ? [] : earlier),
      ...[...scores].map(([col, value]): SquareNumber => ({
        square: [row!, col],
        kind: 'score',
        value,
      })),
    ],
    domainSizes: [...domains].map(([row, columns]) => ({ row, count: columnCount(columns) })),
    failedRow: pruning?.emptied ?? undefined,
  };
}
