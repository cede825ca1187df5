import type { Notation } from '../../problems/queens/notation.ts';
import { EXTENSION_NAMES, type Extension } from '../../shell/lab-language.ts';
import type { Question } from './question.ts';
import { problemOf } from '../../problems/index.ts';
import type { Search } from '../../core/search.ts';

/** Describes a strategy exactly enough for a student to follow it by hand. */
function describeStrategy(strategy: string, notation: Notation): string {
  // `row` is the word "row", or "column" if the course fills the board by columns.
  const { rowWord: row } = notation;
  const from = `from ${notation.col(0)}`;
  if (strategy === 'backtrack')
    return `Fill the ${row}s in order from ${notation.row(0)}, and try the squares of each ${from}. Place a queen on the next square that is neither blocked nor attacked. When no square is left, remove the previous queen.`;
  const choice =
    strategy === 'forward'
      ? `Fill the ${row}s in order from ${notation.row(0)}`
      : `Fill the ${row} with the fewest options next, and on a tie the one nearest ${notation.row(0)}`;
  return `An option is a square that is neither blocked nor attacked. ${choice}. Try its options ${from}. If a queen leaves any empty ${row} with no option, place it and then remove it at once. When no option is left to try, remove the previous queen.`;
}

/** Returns the instructions for a puzzle, in paragraphs. */
export function describeTask(
  { kind, n, method }: Question,
  search: Search,
  notation: Notation,
): string[] {
  if (kind === 'complete')
    return [
      `Add queens until there are ${n}, and no two share a row, a column or a diagonal. There is exactly one way. Pick a square to place a queen, and pick it again to remove the queen.`,
    ];
  const problem = problemOf(search);
  const { name } = problem.strategy(method);
  const task =
    kind === 'trace'
      ? `Make each move that “${name}” makes, up to its ${search.goal === 'first' ? 'first' : 'last'} solution.`
      : `Work through “${name}” to its very end, past every solution, and count as you go.`;
  if (problem.homework)
    return [
      `${task} When no choice is left to try, backtrack. That un-chooses the latest one.`,
      problem.homework.describe(search),
    ];
  return [
    `${task} Pick a square to place a queen, and pick the latest queen to remove it.`,
    `${describeStrategy(method, notation)} Attacks pass through blocked squares.`,
  ];
}

export const describeFixTask = ({ n, method }: Question): string =>
  `This ${EXTENSION_NAMES[method as Extension]} program should print every solution of the ${n} × ${n} board. It came with two bugs: one in its test for attacks, and one in its search.`;
