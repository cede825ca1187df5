import {
  checkPosition,
  comparedOf,
  comparedSearches,
  isByHand,
  isInRange,
  WHOLE_SEARCH,
  type Link,
} from '../io/links/link.ts';
import { Notation } from '../notation/notation.ts';
import { includesSquare, squaresOf, type Square } from '../puzzle/puzzle.ts';
import { orRefusal, Refusal } from '../puzzle/refusal.ts';
import { inReadingOrder, searchKey } from '../puzzle/search.ts';
import { checkLimits } from '../solvers/create-search.ts';

export const EMPTY_BOARD = { given: [], blocked: [] };

/** The given queens and blocks under other conventions, on the squares of the same names. */
function keepingNames(before: Link, { origin = before.origin, fill = before.fill }: Partial<Link>) {
  if (origin === before.origin && fill === before.fill) return {};
  const [old, next] = [before, { ...before, origin, fill }].map((of) => new Notation(before.n, of));
  const byName = new Map(squaresOf(before.n).map((square) => [next.square(square), square]));
  const move = (squares: readonly Square[]) =>
    inReadingOrder(squares.map((square) => byName.get(old.square(square))!));
  return { given: move(before.given), blocked: move(before.blocked) };
}

/** The link after a change, less whatever the change has made meaningless. */
export function changed(before: Link, change: Partial<Link>): Link {
  const { n = before.n, view = before.view, step } = change;
  const link = {
    ...before,
    ...(n === before.n ? keepingNames(before, change) : EMPTY_BOARD),
    speed: undefined,
    ...(view !== 'compare' && { at: undefined, branch: undefined }),
    ...(change.compared && { overlay: undefined, pair: undefined }),
    ...(view !== 'lab' && { exercise: undefined, program: undefined, file: undefined }),
    ...(view !== 'solutions' && { solution: undefined }),
    ...((step !== undefined || view !== 'explore') && { beat: 0 }),
    ...(step !== undefined && !isInRange(step, before) && WHOLE_SEARCH),
  };
  const isNewSearch = searchKey({ ...link, ...change }) !== searchKey(before);
  const restart = { step: 0, beat: 0, solution: undefined, ...WHOLE_SEARCH };
  const next = { ...link, ...(isNewSearch && restart), ...change };
  const isNewActivity = activityKey(next) !== activityKey(before);
  return {
    ...next,
    ...((isNewActivity || step !== undefined) && { zoom: change.zoom }),
    ...(overlaidKey(next) !== overlaidKey(before) && { branch: change.branch }),
  };
}

/** Links with equal keys overlay the same two trees, so a picked branch means the same in both. */
function overlaidKey(link: Link): string {
  const keys = comparedSearches(link).map(searchKey);
  return `${link.scale} ${link.pair?.map((index) => keys[index]) ?? keys}`;
}

/** Why a link cannot be opened, if it cannot. */
export function faultIn(link: Link): string | undefined {
  const result = orRefusal(() => {
    [link, ...comparedOf(link)].forEach(checkLimits);
    checkPosition(link);
  });
  return result instanceof Refusal ? result.message : undefined;
}

/** Further changes that may make a refused one possible. */
export const REMEDIES: Record<string, Partial<Link>> = {
  'Stop at the first solution': { goal: 'first' },
  'Clear the board and go on': EMPTY_BOARD,
};

/** Whether just one square was picked by hand, which picking it again undoes. */
function isOnePick(before: Link, link: Link): boolean {
  const differing = (a: readonly Square[], b: readonly Square[]) =>
    [...a, ...b].filter((square) => includesSquare(a, square) !== includesSquare(b, square));
  const picked = [
    ...differing(before.given, link.given),
    ...differing(before.blocked, link.blocked),
  ];
  const restOf = (of: Link) => activityKey({ ...of, ...EMPTY_BOARD, ...WHOLE_SEARCH });
  return isByHand(link) && restOf(link) === restOf(before) && picked.length === 1;
}

/** Back undoes every change that ends an activity, since the place reached in it ends too, and a change of stop. */
export const entersHistory = (before: Link, link: Link): boolean =>
  (activityKey(link) !== activityKey(before) && !isOnePick(before, link)) ||
  link.lesson !== before.lesson ||
  link.stop !== before.stop;

/** Links with equal keys are served by the same activity, which then keeps its state. */
export function activityKey(link: Link): string {
  const { view } = link;
  if (view === 'lab') return `${view} ${link.exercise} ${link.program} ${link.file}`;
  if (view === 'homework') return `${view} ${link.homework}`;
  if (view === 'compare') return `${view} ${comparedSearches(link).map(searchKey)} ${link.student}`;
  return `${view} ${link.mode} ${link.from} ${link.to} ${searchKey(link)}`;
}
