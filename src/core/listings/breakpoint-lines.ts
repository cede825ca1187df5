import { functionsOf } from './functions.ts';
import type { ListingLine, BreakpointTag } from '../../problems/queens/listings/listing.ts';

/** The first step that these lines make, unless the call returns before it makes one. */
function nextStop(lines: ListingLine[]): BreakpointTag | undefined {
  const tag = lines.find(({ code, tag }) => tag || /^ *return\b/.test(code))?.tag;
  return tag === 'return' || tag === 'start' ? undefined : tag;
}

/**
 * Says where a breakpoint on each line stops. In the main function that is the next line that makes
 * a step, as in a debugger. A helper makes no steps of its own, so it stops where its caller does.
 */
export function withStops(lines: ListingLine[]): ListingLine[] {
  const [main, ...helpers] = functionsOf(lines);
  const stops = new Map(main.lines.map((line, index) => [line, nextStop(main.lines.slice(index))]));
  for (const helper of helpers) {
    const stop = [...stops].find(([{ code }]) => code.includes(`${helper.name}(`))?.[1];
    for (const line of helper.lines) stops.set(line, stop);
  }
  return lines.map((line) => ({ ...line, stopsAt: stops.get(line) }));
}
