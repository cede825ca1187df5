import { Notation, type Conventions, DEFAULT_CONVENTIONS } from './notation.ts';
import type { Queens } from './rules/board.ts';
import { includesSquare, type Puzzle, type Square } from './rules/puzzle.ts';

export const SOLUTION_FORMATS = ['board', 'matrix', 'list', 'json'] as const;
export type SolutionFormat = (typeof SOLUTION_FORMATS)[number];

/** Streams solutions as text. Pictures follow the conventions; lists always count from 0. */
export function* writeSolutions(
  solutions: Iterable<Queens>,
  format: SolutionFormat,
  puzzle: Puzzle,
  conventions: Conventions = DEFAULT_CONVENTIONS,
): Generator<string> {
  const notation = new Notation(puzzle.n, conventions);
  const indices = [...Array(puzzle.n).keys()];
  const grid = (queens: Queens, queen: string, empty: (square: Square) => string) => {
    const rowAt = (y: number) =>
      indices
        .map((x) => notation.squareAt([y, x]))
        .map((square) => (queens[square[0]] === square[1] ? queen : empty(square)));
    return `${indices.map((y) => rowAt(y).join(' ')).join('\n')}\n\n`;
  };

  let first = true;
  for (const queens of solutions) {
    if (format === 'board')
      yield grid(queens, 'Q', (square) => (includesSquare(puzzle.blocked, square) ? '#' : '.'));
    if (format === 'matrix') yield grid(queens, '1', () => '0');
    if (format === 'list') yield `${queens.join(' ')}\n`;
    if (format === 'json') yield `${first ? '[' : ','}\n  [${queens.join(', ')}]`;
    first = false;
  }
  if (format === 'json') yield first ? '[]\n' : '\n]\n';
}
