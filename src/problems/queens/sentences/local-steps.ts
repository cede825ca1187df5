import type { Notation } from '../notation.ts';
import { capitalise, plural } from '../../../core/text/format.ts';
import type { LocalEvent } from '../rules/events.ts';

const describePairs = (conflicts: number) =>
  conflicts
    ? `${plural(conflicts, 'pair')} of queens ${conflicts > 1 ? 'attack' : 'attacks'} each other`
    : 'no queen attacks another';

/** Says what a step of local search does, and why. */
export function describeLocalStep(event: LocalEvent, notation: Notation): string {
  const { conflicts } = event;
  if (event.type === 'scatter')
    return `Each empty ${notation.rowWord} gets a queen on a random square, and ${describePairs(conflicts)}.`;
  if (event.type === 'stuck')
    return event.moves
      ? `After ${plural(event.moves, 'move')}, ${describePairs(conflicts)} still, so the search gives up.`
      : `A ${notation.rowWord} has no free square, so the board cannot be filled.`;
  const { row, col, counts } = event;
  const attackers = plural(counts[col]!, 'attacker');
  if (event.type === 'pick')
    return `Of the attacked queens, the one at ${notation.square([row, col])} is picked at random. It has ${attackers}, and each square in its ${notation.rowWord} shows its number of attackers.`;
  const ties = counts.filter((count) => count === counts[col]).length;
  const why =
    ties > 1
      ? `picked at random from the ${ties} squares with the fewest attackers (${counts[col]})`
      : `which has the fewest attackers (${counts[col]})`;
  const moved = `The queen in ${notation.row(row)} ${col === event.from ? 'stays at' : 'moves to'} ${notation.col(col)}, ${why}.`;
  return event.trapped
    ? `${moved} So would every attacked queen: this run is in a local minimum, and can never leave it.`
    : `${moved} ${capitalise(describePairs(conflicts))}.`;
}
