import type { Notation } from '../notation/notation.ts';
import { capitalise, plural, whole } from '../notation/numbers.ts';
import { Board, squaresOfQueens, type Queens } from '../puzzle/board.ts';
import type {
  BacktrackEvent,
  CheckEvent,
  PlaceEvent,
  PruneEvent,
  SearchEvent,
} from '../puzzle/events.ts';
import { columnCount } from '../puzzle/masks.ts';
import { isPlain, lineBetween, type Pair, type Puzzle } from '../puzzle/puzzle.ts';
import type { Search } from '../puzzle/search.ts';
import { strategyById } from '../solvers/index.ts';
import { outlineOf, placementsIn, resumesAt } from '../solvers/outline.ts';
import type { Strategy } from '../solvers/strategy.ts';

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

export const describeRange = ({ from, to }: { from: number; to?: number }): string =>
  `${whole(from)} to ${to === undefined ? 'the end' : whole(to)}`;

export function describeSearch(search: Search): string {
  const goal = search.goal === 'all' ? 'all solutions' : 'first solution';
  return `${strategyById(search.strategy).name}, ${describePuzzle(search)}, ${goal}`;
}

export function describeEnding(search: Search, solutions: number): string {
  if (!solutions)
    return `Every branch failed, so no solution exists${isPlain(search) ? '' : ` for this ${describePuzzle(search)}`}.`;
  if (search.goal === 'first') return 'The goal was the first solution, so the search stops here.';
  return `The search is complete: ${plural(solutions, 'solution')}.`;
}

/** A word or two that names a step. */
export function headlineOf(event: SearchEvent): string {
  switch (event.type) {
    case 'check':
      return event.safe
        ? 'Check: safe'
        : `Check: ${event.reason === 'blocked' ? 'blocked' : 'attacked'}`;
    case 'test':
      return event.safe ? 'Test: passed' : 'Test: failed';
    case 'solution':
      return 'Solution found';
    default:
      return capitalise(event.type);
  }
}

/** Puts each step of one search into a sentence that says why. */
export class Narrator {
  private readonly strategy: Strategy;

  constructor(
    private readonly search: Search,
    private readonly notation: Notation,
  ) {
    this.strategy = strategyById(search.strategy);
  }

  /** `queens` is the board after the event. With no event, describes the start. */
  describe(event: SearchEvent | undefined, queens: Queens): string {
    const { notation, search } = this;
    switch (event?.type) {
      case undefined:
        return `The search starts on the ${isPlain(search) ? 'empty ' : ''}${describePuzzle(search)}, and needs one queen in each ${notation.rowWord}, none attacking another.`;
      case 'check':
        return this.check(event);
      case 'place':
        return this.place(event, this.boardOf(queens));
      case 'backtrack':
        return this.backtrack(event, this.boardOf(queens));
      case 'prune':
        return this.prune(event);
      case 'test':
        return event.safe
          ? 'The full board passes its test: no two queens share a diagonal.'
          : `The full board fails its test: ${describeAttack(event.pair, notation)}.`;
      case 'solution':
        return `Solution ${whole(event.number)}: every ${notation.rowWord} has a queen, and none attacks another.`;
    }
  }

  private boardOf(queens: Queens): Board {
    return Board.of(this.search, squaresOfQueens(queens));
  }

  private check(event: CheckEvent): string {
    const { notation } = this;
    const square = notation.leadingSquare([event.row, event.col]);
    if (event.safe) {
      const listed = this.strategy.copiesBoard ? ', so it joins the list' : '';
      return `${square} is safe: no queen shares its ${notation.colWord} or a diagonal${listed}.`;
    }
    if (event.reason === 'blocked') return `${square} is blocked, so no queen may stand there.`;
    const line = sharedLine([event.by, [event.row, event.col]], notation);
    return `${square} is attacked: the queen at ${notation.square(event.by)} is in the same ${line}.`;
  }

  private place({ row, col }: PlaceEvent, board: Board): string {
    const { notation, strategy } = this;
    board.remove(row);
    const why = strategy.whyPlace({
      row: notation.row(row),
      rowWord: notation.rowWord,
      colWord: notation.colWord,
      options: columnCount(board.options(row)),
    });
    const verb = strategy.copiesBoard ? 'Copy the board and place' : 'Place';
    return `${verb} a queen at ${notation.square([row, col])}, because ${why}.`;
  }

  private prune({ tested, removed, emptied }: PruneEvent): string {
    const struck = `The new queen is tested against ${plural(tested, 'option')} and strikes out ${whole(removed.length)}`;
    return emptied === null
      ? `${struck}; every empty ${this.notation.rowWord} still has at least one.`
      : `${struck}; ${this.notation.row(emptied)} has none left, so going deeper is pointless.`;
  }

  private backtrack(event: BacktrackEvent, board: Board): string {
    const { notation, strategy } = this;
    const queen = `the queen at ${notation.square([event.row, event.col])}`;
    const off = strategy.copiesBoard ? `the copy with ${queen} is dropped` : `${queen} comes off`;
    const next = resumesAt(outlineOf(strategy, board.copy()), event.col);
    const row = notation.row(event.row);
    const onward =
      next === undefined
        ? `${row}’s loop has no ${notation.colWord} left, so that call returns`
        : `${row}’s loop resumes at ${notation.col(next)}`;
    return `${capitalise(this.whyBack(event, board))}, so ${off}; ${onward}.`;
  }

  private whyBack({ row, col }: BacktrackEvent, board: Board): string {
    const { notation, strategy } = this;
    const own = outlineOf(strategy, board.copy());
    const pruned = own[own.findIndex((event) => event.type === 'place' && event.col === col) + 1];
    if (pruned.type === 'prune' && pruned.emptied !== null)
      return `${notation.row(pruned.emptied)} has no option left`;

    const deeper = board.copyWith(row, col);
    const below = outlineOf(strategy, deeper.copy());
    if (deeper.isFull())
      return below.at(-1)!.type === 'solution'
        ? 'that solution is recorded'
        : 'that board failed its test';
    const [tried] = placementsIn(below);
    if (tried) return `every choice in ${notation.row(tried[0])} has been tried`;
    return `${notation.row(deeper.topEmptyRow())} has no ${strategy.rays ? 'safe' : 'free'} square`;
  }
}
