import { squaresOfQueens, type Queens } from '../../puzzle/board.ts';
import {
  blamedBy,
  isLocalEvent,
  type BacktrackEvent,
  type CheckEvent,
  type LocalEvent,
} from '../../puzzle/events.ts';
import { attackingPairs, sameSquare, type Pair, type Square } from '../../puzzle/puzzle.ts';
import { RAYS, type Ray } from '../../puzzle/rays.ts';
import type { Slot } from '../../trace/frame.ts';
import type { Moment } from '../../trace/moment.ts';
import { meaningOf, piecesOf, type BoardMarks, type SquareNumber } from './board-marks.ts';
import { withDomains } from './domain-marks.ts';

export function marksOf(moment: Moment): BoardMarks {
  const { event, frames, node } = moment;
  if (event?.type === 'solution') return { ...piecesOf(moment), solved: true };
  if (event && isLocalEvent(event)) return { ...piecesOf(moment), ...localMarks(event) };
  const inSlot = (wanted: Slot) =>
    frames.flatMap(({ row, slots }) =>
      slots.flatMap((slot, col) => (slot === wanted ? [[row!, col] as const] : [])),
    );
  const keepsOptions = frames.some((frame) => frame.keepsOptions);
  const marks: BoardMarks = {
    ...piecesOf(moment),
    rejected: inSlot('rejected'),
    options: frames[0].copies || keepsOptions ? inSlot('option') : [],
    tried: inSlot('done'),
    skipped: inSlot('skipped'),
    blamed: squaresOfQueens(moment.queens).filter(([row]) => frames.at(-1)!.blamed?.includes(row)),
    activeRow: frames.at(-1)!.row,
  };
  if (event && 'row' in event)
    marks.focus = { square: [event.row, event.col], meaning: meaningOf(event) };
  if (event?.type === 'test' && !event.safe) marks.attacks = [event.pair];
  if (event?.type === 'check') {
    marks.rays = walksOf(event, event.looks ? RAYS[event.looks] : [], node.board.n);
    if ('by' in event) marks.attacks = [[event.by, [event.row, event.col]]];
  }
  if (event?.type === 'backtrack' && event.jump)
    Object.assign(marks, jumpMarks(event, moment.queens));
  return keepsOptions ? withDomains(marks, moment) : marks;
}

function jumpMarks(event: BacktrackEvent, queens: Queens): Partial<BoardMarks> {
  const { from, to, untried } = event.jump!;
  const queenIn = (row: number): Square => [row, row === event.row ? event.col : queens[row]];
  return {
    skipped: untried,
    blamed: blamedBy(event)?.map(queenIn) ?? [],
    failedRow: from,
    jump: to === null ? undefined : [[from, queenIn(to)[1]], queenIn(to)],
  };
}

function walksOf(check: CheckEvent, rays: readonly Ray[], n: number): Pair[] {
  if (!check.safe && !('by' in check)) return [];
  const from: Square = [check.row, check.col];
  const walks: Pair[] = [];
  for (const [rowStep, colStep] of rays) {
    let to = from;
    const inside = (index: number) => index >= 0 && index < n;
    while (inside(to[0] + rowStep) && inside(to[1] + colStep)) {
      to = [to[0] + rowStep, to[1] + colStep];
      if (!check.safe && sameSquare(to, check.by)) return [...walks, [from, to]];
    }
    if (to !== from) walks.push([from, to]);
  }
  return walks;
}

function localMarks(event: LocalEvent): Partial<BoardMarks> {
  const attacks = [...attackingPairs(squaresOfQueens(event.queens))];
  if (!('counts' in event)) return { attacks };
  const { row, col, counts } = event;
  const fewest = Math.min(...counts.map((count) => count ?? Infinity));
  return {
    attacks,
    activeRow: row,
    ...(event.type === 'move' &&
      event.from !== col && {
        focus: { square: [row, col], meaning: 'placed' },
        tried: [[row, event.from]],
      }),
    numbers: counts.flatMap((value, at): SquareNumber[] =>
      value === null
        ? []
        : [{ square: [row, at], kind: value === fewest ? 'fewest attackers' : 'attackers', value }],
    ),
  };
}
