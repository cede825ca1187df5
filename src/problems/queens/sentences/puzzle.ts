import { capitalise, plural } from '../../../core/text/format.ts';
import type { Notation } from '../notation.ts';
import { lineBetween, type Pair, type Puzzle } from '../rules/puzzle.ts';

/** Names the line that two queens share, such as "row" or "diagonal". */
export function sharedLine([a, b]: Pair, notation: Notation): string {
  const line = lineBetween(a, b);
  return line === 'row' ? notation.rowWord : line === 'column' ? notation.colWord : 'diagonal';
}

export const describeAttack = (pair: Pair, notation: Notation): string =>
  `the queens at ${notation.square(pair[0])} and at ${notation.square(pair[1])} share a ${sharedLine(pair, notation)}`;

/** Returns text such as "8 × 8 board with 2 given queens". */
export function describePuzzle({ n, given, blocked }: Puzzle): string {
  const extras = [
    given.length && plural(given.length, 'given queen'),
    blocked.length && plural(blocked.length, 'blocked square'),
  ].filter(Boolean);
  return `${n} × ${n} board${extras.length ? ` with ${extras.join(' and ')}` : ''}`;
}

const MAX_SQUARES_NAMED = 4;

/** Lists the given queens and blocked squares, as in "Given: b4; d5.". It is empty if there are none. */
export function describeSetSquares({ given, blocked }: Puzzle, notation: Notation): string {
  return Object.entries({ given, blocked })
    .filter(([, squares]) => squares.length)
    .map(([kind, squares]) => {
      const names = squares.slice(0, MAX_SQUARES_NAMED).map(notation.square);
      if (squares.length > MAX_SQUARES_NAMED)
        names.push(`${squares.length - MAX_SQUARES_NAMED} more`);
      return `${capitalise(kind)}: ${names.join('; ')}.`;
    })
    .join(' ');
}
