import { describeClosedLine } from './closed-line.ts';
import type { Notation } from '../notation.ts';
import { capitalise, plural, formatInteger } from '../../../core/text/format.ts';
import type { Counters } from '../../../core/counters.ts';
import type { QueensSearch } from '../rules/search.ts';

/** Why a search that has ended found no solution. */
export function describeFailure(
  search: QueensSearch,
  totals: Counters,
  notation: Notation,
): string {
  const closed = describeClosedLine(search, notation);
  if (closed) return `${capitalise(closed)}.`;
  const { placements, profile } = totals;
  const most = search.given.length + profile.findLastIndex(Boolean);
  const outcome =
    most < search.n
      ? `No branch got further than ${formatInteger(most)} of the ${search.n} queens`
      : 'Every full board had two queens that attack each other';
  return `${outcome}, in ${plural(placements, 'placement')}. The search left out nothing that could have worked, so its tree is the proof.`;
}
