import type { Answer } from '../../core/state-space.ts';
import { writeEach, writeJson, type SolutionFormat } from '../../core/text/solutions.ts';
import type { Notation } from './notation.ts';
import { includesSquare, type Puzzle, type Square } from './rules/puzzle.ts';

/** The pictures follow the course's conventions. The lists always count from 0. */
export function createSolutionFormats(
  puzzle: Puzzle,
  notation: Notation,
): Record<string, SolutionFormat> {
  const indices = [...Array(puzzle.n).keys()];
  const grid = (queen: string, empty: (square: Square) => string) => (queens: Answer) => {
    const rowAt = (y: number) =>
      indices
        .map((x) => notation.squareAt([y, x]))
        .map((square) => (queens[square[0]] === square[1] ? queen : empty(square)));
    return `${indices.map((y) => rowAt(y).join(' ')).join('\n')}\n`;
  };
  const board = grid('Q', (square) => (includesSquare(puzzle.blocked, square) ? '#' : '.'));
  const matrix = grid('1', () => '0');
  return {
    board: { name: 'Boards', write: (all) => writeEach(all, board) },
    matrix: { name: 'Matrices of 0 and 1', write: (all) => writeEach(all, matrix) },
    list: {
      name: 'Lists of columns',
      write: (all) => writeEach(all, (queens) => queens.join(' ')),
    },
    json: { name: 'JSON', write: writeJson },
  };
}
