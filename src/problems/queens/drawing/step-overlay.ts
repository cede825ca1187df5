import type { ValueStatus } from '../../../core/stack/call-rows.ts';
import { toQueensFrame } from '../frame.ts';
import { squaresOfQueens, type Queens } from '../rules/board.ts';
import {
  returnedConflictSet,
  isLocalEvent,
  type BacktrackEvent,
  type CheckEvent,
  type LocalEvent,
} from '../rules/events.ts';
import { attackingPairs, sameSquare, type Pair, type Square } from '../rules/puzzle.ts';
import { RAYS, type Ray } from '../rules/rays.ts';
import type { QueensSnapshot } from '../state-space.ts';
import {
  stepKindOf,
  piecesOverlay,
  type BoardOverlay,
  type SquareNumber,
} from './board-overlay.ts';
import { withDomains } from './domain-overlay.ts';

/** Returns everything that the board shows at a step. */
export function createStepOverlay(snapshot: QueensSnapshot): BoardOverlay {
  const { event, node } = snapshot;
  if (event?.type === 'solution') return { ...piecesOverlay(snapshot), solved: true };
  if (event && isLocalEvent(event))
    return { ...piecesOverlay(snapshot), ...localSearchOverlay(event) };
  const frames = snapshot.frames.map(toQueensFrame);
  const squaresWithStatus = (wanted: ValueStatus) =>
    frames.flatMap(({ row, slots }) =>
      slots.flatMap((slot, col) => (slot === wanted ? [[row!, col] as const] : [])),
    );
  const keepsDomains = frames.some((frame) => frame.keepsDomains);
  const overlay: BoardOverlay = {
    ...piecesOverlay(snapshot),
    rejected: squaresWithStatus('rejected'),
    candidates: frames[0].copies || keepsDomains ? squaresWithStatus('candidate') : [],
    tried: squaresWithStatus('done'),
    skipped: squaresWithStatus('skipped'),
    conflictSet: squaresOfQueens(snapshot.state.queens).filter(([row]) =>
      frames.at(-1)!.conflictSet?.includes(row),
    ),
    activeRow: frames.at(-1)!.row,
  };
  if (event && 'row' in event)
    overlay.focus = { square: [event.row, event.col], stepKind: stepKindOf(event) };
  if (event?.type === 'test' && !event.safe) overlay.attacks = [event.pair];
  if (event?.type === 'check') {
    overlay.rays = listScannedRays(event, event.looks ? RAYS[event.looks] : [], node.state.n);
    if ('by' in event) overlay.attacks = [[event.by, [event.row, event.col]]];
  }
  if (event?.type === 'backtrack' && event.jump)
    Object.assign(overlay, jumpOverlay(event, snapshot.state.queens));
  return keepsDomains ? withDomains(overlay, snapshot, frames) : overlay;
}

function jumpOverlay(event: BacktrackEvent, queens: Queens): Partial<BoardOverlay> {
  const { from, to, untried } = event.jump!;
  const queenIn = (row: number): Square => [row, row === event.row ? event.col : queens[row]];
  return {
    skipped: untried,
    conflictSet: returnedConflictSet(event)?.map(queenIn) ?? [],
    failedRow: from,
    jump: to === null ? undefined : [[from, queenIn(to)[1]], queenIn(to)],
  };
}

/** Returns the lines along which a check looked for queens, up to the one that met an attacker. */
function listScannedRays(check: CheckEvent, rays: readonly Ray[], n: number): Pair[] {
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

function localSearchOverlay(event: LocalEvent): Partial<BoardOverlay> {
  const attacks = [...attackingPairs(squaresOfQueens(event.queens))];
  if (!('counts' in event)) return { attacks };
  const { row, col, counts } = event;
  const fewest = Math.min(...counts.map((count) => count ?? Infinity));
  return {
    attacks,
    activeRow: row,
    ...(event.type === 'move' &&
      event.from !== col && {
        focus: { square: [row, col], stepKind: 'placed' },
        tried: [[row, event.from]],
      }),
    numbers: counts.flatMap((value, at): SquareNumber[] =>
      value === null
        ? []
        : [{ square: [row, at], kind: value === fewest ? 'fewest attackers' : 'attackers', value }],
    ),
  };
}
