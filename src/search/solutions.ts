import { Board } from './board.ts';
import { OptionWalk } from './counting/option-walk.ts';
import type { Search } from './search.ts';
import { strategyById } from './strategies/index.ts';
import { topmostRow } from './strategy.ts';

/** The solutions in the order that the search finds them, far faster than running its events. */
export function* solutionsOf(search: Search): Generator<number[], void> {
  const board = Board.of(search);
  if (board.isFull()) return yield board.queens;
  // Pruning cuts only branches that hold no solution, so the order depends on the rows alone.
  const walk = new OptionWalk(strategyById(search.strategy).pickRow ?? topmostRow);
  walk.start(board);
  while (walk.nextSolution()) {
    yield [...walk.queens];
    if (search.goal === 'first') return;
  }
}
