import type { Notation } from '../../problems/queens/notation.ts';
import { strategyById } from '../../problems/queens/strategies/index.ts';
import type { Assignment } from './assignment.ts';

/** A strategy, exactly enough to be followed by hand. */
function ruleOf(strategy: string, notation: Notation): string {
  const { rowWord: row } = notation;
  const from = `from ${notation.col(0)}`;
  if (strategy === 'backtrack')
    return `Fill the ${row}s in order from ${notation.row(0)}, and try the squares of each ${from}. A queen goes on the next one that is neither blocked nor attacked. When none is left, the queen before comes off.`;
  const choice =
    strategy === 'forward'
      ? `Fill the ${row}s in order from ${notation.row(0)}`
      : `Fill the ${row} with the fewest options next, and on a tie the one nearest ${notation.row(0)}`;
  return `An option is a square that is neither blocked nor attacked. ${choice}. Try its options ${from}. A queen who leaves any empty ${row} with no option goes on and comes straight off. When no option is left to try, the queen before comes off.`;
}

/** What a student is to do with a puzzle, in paragraphs. */
export function describeTask({ kind, n, method }: Assignment, notation: Notation): string[] {
  if (kind === 'complete')
    return [
      `Add queens until there are ${n}, and no two share a row, a column or a diagonal. There is just one way. Pick a square to put a queen on it, and again to take her off.`,
    ];
  const { name } = strategyById(method);
  const task =
    kind === 'trace'
      ? `Make each move that “${name}” makes, up to its first solution.`
      : `Work through “${name}” to its very end, past every solution, and count as you go.`;
  const marking =
    kind === 'trace'
      ? ' Only the moves before your first mistake score, so use Undo to correct one.'
      : '';
  return [
    `${task} Pick a square to place a queen, and pick the latest queen to take her off.${marking}`,
    `${ruleOf(method, notation)} Attacks pass through blocked squares.`,
  ];
}
