import type { Notation } from '../notation.ts';
import { capitalise, plural, formatInteger } from '../../../core/text/format.ts';
import {
  returnedConflictSet,
  type BacktrackEvent,
  type CheckEvent,
  type Jump,
  type PlaceEvent,
  type PruneEvent,
  type ReviseEvent,
  type SearchEvent,
} from '../rules/events.ts';
import { isPlain, type Puzzle } from '../rules/puzzle.ts';
import { describeLocalStep } from './local-steps.ts';
import { describeRows, joinWithAnd } from './rows.ts';
import { describeAttack, describePuzzle, sharedLine } from './puzzle.ts';

/** Returns a word or two that names a step. */
export function formatHeadline(event: SearchEvent): string {
  switch (event.type) {
    case 'check':
      return event.safe
        ? 'Check: safe'
        : `Check: ${event.reason === 'blocked' ? 'blocked' : 'attacked'}`;
    case 'test':
      return event.safe ? 'Test: passed' : 'Test: failed';
    case 'solution':
      return 'Solution found';
    case 'backtrack':
      return event.skipped ? 'Jump back' : event.jump ? 'The jump lands' : 'Backtrack';
    case 'settle':
      return 'Arcs consistent';
    case 'scatter':
      return 'Random start';
    case 'move':
      return event.trapped ? 'Stuck' : event.col === event.from ? 'Stay' : 'Move';
    case 'stuck':
      return 'Gave up';
    default:
      return capitalise(event.type);
  }
}

export const describeStart = (puzzle: Puzzle, notation: Notation): string =>
  `The search starts on the ${isPlain(puzzle) ? 'empty ' : ''}${describePuzzle(puzzle)}, and needs one queen in each ${notation.rowWord}, none attacking another.`;

/** Says what a step does and why, using only the event's own fields. */
export function describeStep(event: SearchEvent, notation: Notation): string {
  switch (event.type) {
    case 'check':
      return describeCheck(event, notation);
    case 'place':
      return describePlace(event, notation);
    case 'backtrack':
      return event.skipped && event.jump
        ? describeSkip(event, event.jump, notation)
        : describeBacktrack(event, notation);
    case 'prune':
      return describePrune(event, notation);
    case 'revise':
      return describeRevision(event, notation);
    case 'settle':
      return `The queue runs out: ${event.passed ? `its last ${plural(event.passed, 'arc')} ${event.passed > 1 ? 'prune' : 'prunes'} nothing, so ` : ''}every option has support in every other ${notation.rowWord}.`;
    case 'test':
      return event.safe
        ? 'The full board passes its test: no two queens share a diagonal.'
        : `The full board fails its test: ${describeAttack(event.pair, notation)}.`;
    case 'solution':
      return `Solution ${formatInteger(event.number)}: every ${notation.rowWord} has a queen, and none attacks another.`;
    default:
      return describeLocalStep(event, notation);
  }
}

function describeCheck(event: CheckEvent, notation: Notation): string {
  const square = notation.leadingSquare([event.row, event.col]);
  if (event.safe) {
    const listed = event.copy ? ', so it joins the list' : '';
    return `${square} is safe: no queen shares its ${notation.colWord} or a diagonal${listed}.`;
  }
  if (!('by' in event)) return `${square} is blocked, so no queen may stand there.`;
  const line = sharedLine([event.by, [event.row, event.col]], notation);
  const attacked = `${square} is attacked: the queen at ${notation.square(event.by)} is in the same ${line}`;
  if (!event.blames) return `${attacked}.`;
  const rule = event.blames.length
    ? 'That queen is its earliest attacker'
    : 'That queen never moves';
  return `${attacked}. ${rule}, so ${describeRows(event.blames, notation)} is blamed.`;
}

function describePlace(
  { row, col, cause, options, scores, copy }: PlaceEvent,
  notation: Notation,
): string {
  const { rowWord, colWord } = notation;
  const reasons = {
    safe: 'that square is safe',
    listed: `it is next on ${notation.row(row)}’s list of safe ${colWord}s`,
    unused: `its ${colWord} is still unused; diagonals wait for the full board`,
    option: `it is the next option left in ${notation.row(row)}`,
    fewest: `no empty ${rowWord} has fewer options than ${notation.row(row)} (${options?.length}), and this option is next in turn`,
    least:
      options?.length === 1
        ? `it is ${notation.row(row)}’s only option, and no ${rowWord} has fewer`
        : `no empty ${rowWord} has fewer options (${options?.length}), and of those untried this one leaves the other ${rowWord}s the most, with a score of ${scores?.[options!.indexOf(col)]}`,
  };
  const verb = copy ? 'Copy the board and place' : 'Place';
  return `${verb} a queen at ${notation.square([row, col])}${cause ? `, because ${reasons[cause]}` : ''}.`;
}

function describePrune({ tested, removed, emptied }: PruneEvent, notation: Notation): string {
  const summary = `The new queen is tested against ${plural(tested, 'option')} and prunes ${formatInteger(removed.length)}`;
  return emptied === null
    ? `${summary}; every empty ${notation.rowWord} still has at least one.`
    : `${summary}; ${notation.row(emptied)} has none left, so going deeper is pointless.`;
}

function describeRevision(
  { arc, removed, rivals = [], emptied }: ReviseEvent,
  notation: Notation,
): string {
  const [row, against] = arc.map((at) => notation.row(at));
  const columns = (all: number[]) =>
    `${notation.colWord}${all.length > 1 ? 's' : ''} ${joinWithAnd(all.map((col) => notation.colLabel(col)))}`;
  // A queen attacks at most three squares of another row.
  const attacked = ['', 'the only option', 'both options', 'all three options'][rivals.length];
  const outcome =
    emptied === null ? '' : ` ${capitalise(row)} has none left, so going deeper is pointless.`;
  return `${capitalise(row)} loses ${columns(removed.map(([, col]) => col))}: a queen there would attack ${attacked} of ${against} (${columns(rivals)}), so it has no support.${outcome}`;
}

function describeBacktrack(event: BacktrackEvent, notation: Notation): string {
  const { cause, causeRow, next, jump, blames } = event;
  const row = notation.row(event.row);
  const below = causeRow === undefined ? '' : notation.row(jump?.from ?? causeRow);
  const reasons = {
    solution: 'that solution is recorded',
    invalid: 'that board failed its test',
    emptied: `${below} has no option left`,
    unsafe: `${below} has no safe square`,
    taken: `${below} has no free square`,
    exhausted: `every choice in ${below} has been tried`,
    jump: jump
      ? `${row} is the latest to blame for ${below}’s dead end`
      : `${below} is left unfinished`,
  };
  const queen = `the queen at ${notation.square([event.row, event.col])}`;
  const removal = event.copy ? `the copy with ${queen} is dropped` : `${queen} is removed`;
  const ending = event.skipped ? 'stops early' : `has no ${notation.colWord} left`;
  const onward =
    typeof next === 'number'
      ? `resumes at ${notation.col(next)}`
      : `${ending}, so that call returns`;
  const shared =
    cause === 'solution'
      ? `A solution blames every ${notation.rowWord}, so that none is skipped`
      : `The blame is shared with ${describeRows(blames ?? [], notation)}`;
  const inherited = blames?.length ? ` ${shared}.` : '';
  return `${capitalise(cause ? `${reasons[cause]}, so ${removal}` : removal)}; ${row}’s loop ${onward}.${inherited}`;
}

/** Describes a backtrack that skips the rest of its row, as part of a backjump. */
function describeSkip(
  event: BacktrackEvent,
  { from, to, untried }: Jump,
  notation: Notation,
): string {
  const [row, failed] = [event.row, from].map((row) => notation.row(row));
  const conflictSet = returnedConflictSet(event) ?? [];
  const left = untried.filter((square) => square[0] === event.row).length;
  const blamedRows = `${conflictSet.length ? 'only ' : ''}${describeRows(conflictSet, notation)} ${conflictSet.length > 1 ? 'are' : 'is'}`;
  const leaving = left ? `, leaving ${plural(left, 'square')} untried` : '';
  const onward =
    to === null ? 'no earlier one is worth moving' : `the search jumps back to ${notation.row(to)}`;
  return (
    `${capitalise(blamedRows)} to blame for ${failed}’s dead end, so no other square in ${row} could help. ` +
    `That ${notation.rowWord}’s queen is removed${leaving}, and ${onward}.`
  );
}
