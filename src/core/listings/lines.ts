import type { QueensSearch } from '../../problems/queens/rules/search.ts';
import type { ListingLine, Tag } from '../../problems/queens/listings/listing.ts';
import { withStops } from './breakpoint-lines.ts';

/** The lines of a program that apply to this search, with their tags read off. */
export function linesOf(source: string, search: QueensSearch): ListingLine[] {
  const applies: Record<string, boolean> = {
    given: search.given.length > 0,
    blocked: search.blocked.length > 0,
    [search.goal]: true,
  };
  const lines = source
    .trim()
    .split('\n')
    .map((line) => /^(?:\?(\w+) )?(.*?)(?: @(\w+))?$/.exec(line)!)
    .filter(([, condition]) => !condition || applies[condition])
    .map(([, , code, tag]) => ({ code, tag: tag as Tag | undefined }));
  return withStops(lines);
}
