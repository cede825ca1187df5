import { Board } from './board.ts';
import { allColumns, lowestColumn } from './masks.ts';
import type { Puzzle } from './puzzle.ts';

/** A row or column that needs a queen, and whose every square is blocked or attacked. */
export interface UnfillableLine {
  line: 'row' | 'column';
  index: number;
}

/** Finds such a line. That proves that there is no solution, which a search may take years to find out. */
export function findUnfillableLine(puzzle: Puzzle): UnfillableLine | undefined {
  const board = Board.of(puzzle);
  let openColumns = puzzle.given.reduce((mask, [, col]) => mask | (1 << col), 0);
  for (const row of board.emptyRows()) {
    if (!board.domain(row)) return { line: 'row', index: row };
    openColumns |= board.domain(row);
  }
  const closedColumns = allColumns(puzzle.n) & ~openColumns;
  return closedColumns ? { line: 'column', index: lowestColumn(closedColumns) } : undefined;
}
