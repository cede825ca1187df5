import { countOf, type Variant } from './puzzles.ts';

export interface Count {
  name: string;
  meaning: string;
  value: number;
}

/** What a student is asked to count, with the right answers. */
export function countsOf({ events }: Variant): Count[] {
  const moves = events.filter(({ type }) => ['place', 'backtrack', 'solution'].includes(type));
  const deadEnds = moves.filter(
    ({ type }, at) => type === 'place' && moves[at + 1].type === 'backtrack',
  );
  const counts = [
    { name: 'placements', meaning: 'Times that a queen goes on.', value: countOf(events, 'place') },
    {
      name: 'dead ends',
      meaning: 'Queens who come off with no other placed after them, and who complete no solution.',
      value: deadEnds.length,
    },
    { name: 'solutions', meaning: 'Full boards.', value: countOf(events, 'solution') },
    {
      name: 'checks',
      meaning: 'Squares tested, blocked ones too. A call on a full board tests none.',
      value: countOf(events, 'check'),
    },
  ];
  // A strategy that prunes makes too many checks to count by hand, and has no such events.
  return countOf(events, 'check') ? counts : counts.slice(0, -1);
}
