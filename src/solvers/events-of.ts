import { Board } from '../puzzle/board.ts';
import { numbered, type SearchEvent } from '../puzzle/events.ts';
import type { Square } from '../puzzle/puzzle.ts';
import type { Path, Search } from '../puzzle/search.ts';
import type { SubtreeSize } from './counting/subtree-size.ts';
import { strategyById } from './index.ts';
import type { Recurse } from './strategy.ts';

export type Step = { step: number } & SearchEvent;

/** Asked before each call, with the step reached. Returning the call's size skips it. */
export type Skip = (path: Path, step: number) => SubtreeSize | undefined;

/** Runs the search and yields its events, each with its step number. */
export function* eventsOf(search: Search, skip?: Skip): Generator<Step, void> {
  const { call } = strategyById(search.strategy);
  const path: Square[] = [];
  let step = 0;
  let solutions = 0;

  const recurse: Recurse = (board) => {
    const skipped = skip?.(path, step);
    if (!skipped) return call(board, recurse);
    step += skipped.steps;
    solutions += skipped.solutions;
    return [];
  };

  for (const event of call(Board.of(search), recurse)) {
    if (event.type === 'place') path.push([event.row, event.col]);
    if (event.type === 'backtrack') path.pop();
    yield { step: ++step, ...numbered(event, solutions) };
    if (event.type !== 'solution') continue;
    if (search.goal === 'first') return;
    solutions++;
  }
}
