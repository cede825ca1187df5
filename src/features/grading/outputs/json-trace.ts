import { max } from 'd3-array';
import * as v from 'valibot';
import { DEFAULT_CONVENTIONS } from '../../../problems/queens/notation.ts';
import type { SolverEvent } from '../../../problems/queens/rules/events.ts';
import { MAX_SIZE } from '../../../problems/queens/rules/puzzle.ts';
import { UserError } from '../../../core/user-error.ts';
import type { StudentSearch } from '../search/student-search.ts';
import { forEachLine } from './excerpt.ts';

const index = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(MAX_SIZE - 1));
const square = v.tuple([index, index]);
const at = { row: index, col: index };
const pruning = { tested: v.number(), removed: v.array(square), emptied: v.nullable(index) };

const Event = v.variant('type', [
  v.object({
    type: v.literal('check'),
    ...at,
    safe: v.boolean(),
    reason: v.optional(v.string()),
    by: v.exactOptional(square),
  }),
  v.object({ type: v.literal('place'), ...at }),
  v.object({ type: v.literal('backtrack'), ...at, skipped: v.optional(v.literal(true)) }),
  v.object({ type: v.literal('solution'), queens: v.array(index) }),
  v.object({ type: v.literal('prune'), ...pruning }),
  v.object({ type: v.literal('revise'), arc: square, ...pruning }),
  v.object({ type: v.literal('settle'), tested: v.number() }),
  v.object({
    type: v.literal('test'),
    safe: v.boolean(),
    pair: v.optional(v.tuple([square, square])),
  }),
]);
const EventLine = v.pipe(v.string(), v.parseJson(), Event);

const IS_EVENT =
  /^[ \t]{0,40}\{.{0,40}"type": ?"(check|place|backtrack|solution|prune|revise|settle|test)"/m;

/** A local search makes no decision that can be wrong, so its trace is replaced by its solution. */
export function withoutLocalSearch(text: string): string {
  if (!/^\s*\{.*"conflicts": ?\d/.test(text.slice(0, 1000))) return text;
  const solution = /"solution".{0,80}?(\[[\d, ]{1,200}\])/.exec(text)?.[1];
  if (solution) return solution;
  throw new UserError('There is nothing to judge: this local search ends without a solution.');
}

/**
 * Parses the JSON Lines that `queenscope trace --json` prints. Returns undefined if the text has
 * none.
 */
export function parseJsonTrace(text: string, size?: number): StudentSearch | undefined {
  if (!IS_EVENT.test(text)) return undefined;
  const events: SolverEvent[] = [];
  const lines: number[] = [];
  // Equal events share one object, since there may be millions.
  const known = new Map<string, SolverEvent>();
  let queensOnBoard = 0;
  forEachLine(text, (start, end, line) => {
    const withoutStep = text.slice(start, end).replace(/"step": ?\d+, ?/, '');
    let event = known.get(withoutStep);
    if (!event) {
      if (!IS_EVENT.test(withoutStep)) return;
      const { success, output } = v.safeParse(EventLine, withoutStep);
      if (!success) throw new UserError(`Line ${line} is not a complete event of a trace.`);
      known.set(withoutStep, (event = output as SolverEvent));
    }
    queensOnBoard += Number(event.type === 'place') - Number(event.type === 'backtrack');
    events.push(event);
    lines.push(line);
  });
  const getMinSize = (event: SolverEvent) =>
    'row' in event
      ? Math.max(event.row, event.col) + 1
      : max(event.type === 'prune' ? event.removed.flat() : [], (index) => index + 1);
  const solution = events.find((event) => event.type === 'solution');
  const stated = (solution?.queens.length && Math.min(solution.queens.length, MAX_SIZE)) || size;
  return {
    n: stated ?? max(known.values(), getMinSize) ?? 1,
    isSizeGuessed: !stated,
    conventions: DEFAULT_CONVENTIONS,
    events,
    lines,
    isTruncated: queensOnBoard > 0 || events.at(-1)!.type === 'check',
  };
}
