import { countEvents, type Variant } from './puzzles.ts';

export interface Count {
  /** The label on the screen. It is also the key of this count in a saved answer. */
  name: string;
  meaning: string;
  value: number;
}

/** Lists what a student is asked to count, with the right answers. */
export function listCounts({ events }: Variant): Count[] {
  const moves = events.filter(({ type }) => ['place', 'backtrack', 'solution'].includes(type));
  const deadEnds = moves.filter(
    ({ type }, index) => type === 'place' && moves[index + 1].type === 'backtrack',
  );
  const counts = [
    {
      name: 'placements',
      meaning: 'How many times you place a queen.',
      value: countEvents(events, 'place'),
    },
    {
      name: 'dead ends',
      meaning: 'How many times you place a queen and must remove it at once, with no solution.',
      value: deadEnds.length,
    },
    { name: 'solutions', meaning: 'Full boards.', value: countEvents(events, 'solution') },
  ];
  const checks = countEvents(events, 'check');
  // A strategy that prunes makes too many checks to count by hand, and has no such events.
  if (checks)
    counts.push({
      name: 'checks',
      meaning: 'Squares tested, blocked ones too. When the board is full, no square is tested.',
      value: checks,
    });
  return counts;
}
