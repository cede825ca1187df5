import type { EventType } from '../../puzzle/events.ts';
import type { Search } from '../../puzzle/search.ts';
import { withStops } from './stops.ts';

export const LANGUAGES = ['pseudocode', 'python', 'typescript'] as const;
export type Language = (typeof LANGUAGES)[number];

/** What a line stands for: an event, the recursive call, or the call that starts the search. */
export type Tag = EventType | 'recurse' | 'start';

/** The puzzle that a listing solves, and whether its rows and columns count from 0 or 1. */
export interface Dialect extends Search {
  base: 0 | 1;
}

/**
 * A strategy's program in each language. A line may end in ` @tag`, and may begin with
 * `?given `, `?blocked ` or `?first ` to appear only in searches that have those.
 * The main function comes first, and each helper after its caller, with blank lines only between
 * functions and before the code that sets the search up.
 */
export type Listing = (dialect: Dialect) => Record<Language, string>;

export interface ListingLine {
  code: string;
  tag?: Tag;
  /** The tag that a breakpoint on this line stops at. Some lines can hold no breakpoint. */
  stopsAt?: Tag;
}

export function linesOf(source: string, search: Search): ListingLine[] {
  const applies: Record<string, boolean> = {
    given: search.given.length > 0,
    blocked: search.blocked.length > 0,
    first: search.goal === 'first',
  };
  const lines = source
    .trim()
    .split('\n')
    .map((line) => /^(?:\?(\w+) )?(.*?)(?: @(\w+))?$/.exec(line)!)
    .filter(([, condition]) => !condition || applies[condition])
    .map(([, , code, tag]) => ({ code, tag: tag as Tag | undefined }));
  return withStops(lines);
}
