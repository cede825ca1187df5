import { Board } from '../rules/board.ts';
import type { SolverEvent } from '../rules/events.ts';
import type { QueensSearch } from '../rules/search.ts';
import { strategyById } from './index.ts';

function* toFirstSolution(events: Iterable<SolverEvent>): Generator<SolverEvent, void> {
  for (const event of events) {
    yield event;
    if (event.type === 'solution') return;
  }
}

/** Runs a search's solver, as far as its goal. */
export function eventsOf(search: QueensSearch): Iterable<SolverEvent> {
  const events = strategyById(search.strategy).solve(Board.of(search), search.seed);
  return search.goal === 'first' ? toFirstSolution(events) : events;
}
