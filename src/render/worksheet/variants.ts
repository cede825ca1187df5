import { max } from 'd3-array';
import { Notation } from '../../notation/notation.ts';
import { plural, whole } from '../../notation/numbers.ts';
import { Board } from '../../puzzle/board.ts';
import type { SolverEvent } from '../../puzzle/events.ts';
import { squaresOf } from '../../puzzle/puzzle.ts';
import { Refusal } from '../../puzzle/refusal.ts';
import { inReadingOrder, type Search } from '../../puzzle/search.ts';
import { eventsOf } from '../../solvers/events-of.ts';
import { chooser, chooseSome } from '../../solvers/random.ts';
import { packEvents, traceOfEvents } from '../../trace/open-trace.ts';
import type { Trace } from '../../trace/trace.ts';
import type { Span } from '../tree/viewport.ts';
import { traceRow } from './table.ts';

export const MAX_VARIANTS = 60;
/** Each variant is run from its start. */
const LAST_VARIED_STEP = 1000;
const DRAWS_PER_VARIANT = 40;
/** A variant's search may end early, if it has this share of the steps. */
const LEAST_SHARE = 0.75;

function firstEvents(search: Search, count: number): SolverEvent[] {
  const events = [];
  for (const event of eventsOf(search)) if (events.push(event) === count) break;
  return events;
}

/**
 * Searches that differ from this one by a few blocked squares, and from each other in the span's table.
 * They come in a fixed order, so a number stands for the same variant however many are printed.
 */
export function variantsOf(search: Search, { from, to }: Span, count: number): Trace[] {
  if (to > LAST_VARIED_STEP)
    throw new Refusal(
      `Variants are limited to the first ${whole(LAST_VARIED_STEP)} steps of a search.`,
    );
  const board = Board.of(search);
  const reach = max(firstEvents(search, to), (event) => ('row' in event ? event.row : 0)) ?? 0;
  const open = squaresOf(search.n).filter(
    ([row, col]) => row <= reach + 1 && board.queens[row] < 0 && board.options(row) & (1 << col),
  );
  const notation = new Notation(search.n);
  const choose = chooser(1);
  const variants = new Map<string, Trace>();
  for (let draws = 0; variants.size < count; draws++) {
    if (draws > DRAWS_PER_VARIANT * (variants.size + 1) || !open.length)
      throw new Refusal(
        `These steps allow only ${plural(variants.size, 'different variant')}. Take more steps or a larger board, or hand each one out twice.`,
      );
    const blocks = chooseSome(choose, open, Math.ceil(open.length / 12) + choose([0, 1]));
    const variant = { ...search, blocked: inReadingOrder([...search.blocked, ...blocks]) };
    const events = firstEvents(variant, to);
    const key = JSON.stringify(events.slice(from).map((event) => traceRow(event, notation)));
    if (events.length - from >= LEAST_SHARE * (to - from) && !variants.has(key))
      variants.set(key, traceOfEvents(variant, packEvents(events)));
  }
  return [...variants.values()];
}
