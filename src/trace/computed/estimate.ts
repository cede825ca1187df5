import { randomLcg } from 'd3-random';
import { Board } from '../../puzzle/board.ts';
import type { Search } from '../../puzzle/search.ts';
import { strategyById } from '../../solvers/index.ts';
import { ownEventsOf } from './own-events.ts';

const PROBES = 200;

/**
 * The size of the whole tree, by Knuth's method (1975): follow random paths, and suppose that every
 * node branches as the one on the path does. The seed is fixed, so the answer never varies.
 */
export function estimateNodes(search: Search): number {
  const strategy = strategyById(search.strategy);
  const random = randomLcg(0.5);

  function probe(board: Board): number {
    const own = ownEventsOf(strategy, board);
    const calls = own.filter((event) => event.type === 'call');
    const followed = calls[Math.floor(random() * calls.length)];
    const below = followed ? calls.length * probe(board.copyWith(...followed.square)) : 0;
    return own.filter(({ type }) => type === 'place').length + below;
  }

  let sum = 0;
  for (let probes = 0; probes < PROBES; probes++) sum += probe(Board.of(search));
  return 1 + sum / PROBES;
}
