import { capitalise, plural } from '../../../core/text/format.ts';
import type { Notation } from '../notation.ts';
import { lineBetween, type Pair, type Puzzle } from '../rules/puzzle.ts';

/** The line that two queens share, such as "row" or "diagonal". */
export function sharedLine([a, b]: Pair, notation: Notation): string {
  const line = lineBetween(a, b);
  return line === 'row' ? notation.rowWord : line === 'column' ? notation.colWord : 'diagonal';
}

export const describeAttack = (pair: Pair, notation: Notation): string =>
  `the queens at ${notation.square(pair[0])} and at ${notation.square(pair[1])} share a ${sharedLine(pair, notation)}`;

/** Such as "8 × 8 board with 2 given queens". */
export function describePuzzle({ n, given, blocked }: Puzzle): string {
  const extras = [
    given.length && plural(given.length, 'given queen'),
    blocked.length && plural(blocked.length, 'blocked square'),
  ].filter(Boolean);
  return `${n} × ${n} board${extras.length ? ` with ${extras.join(' and ')}` : ''}`;
}

const SQUARES_NAMED = 4;

/** Such as "Given: b4; d5.". Empty for a plain board. */
export function describeSetSquares({ given, blocked }: Puzzle, notation: Notation): string {
  return Object.entries({ given, blocked })
    .filter(([, squares]) => squares.length)
    .map(([kind, squares]) => {
      const names = squares.slice(0, SQUARES_NAMED).map(notation.square);
      if (squares.length > SQUARES_NAMED) names.push(`${squares.length - SQUARES_NAMED} more`);
      return `${capitalise(kind)}: ${names.join('; ')}.`;
    })
    .join(' ');
}
