import { MEASURES, type Measure } from '../../core/counters.ts';
import { GOALS, searchKey, type Path, type Search } from '../../core/search.ts';
import { readInteger } from '../../core/text/read-integer.ts';
import { quote, resultOrError, UserError } from '../../core/user-error.ts';
import { problemOf, strategyName } from '../../problems/index.ts';
import { resize, searchOf, type CommonKeys } from '../../shell/routing/common-keys.ts';
import {
  choiceKey,
  integerKey,
  optional,
  readChoice,
  readMoves,
  splitList,
  writeMoves,
  type LinkKey,
} from '../../shell/routing/link-keys.ts';
import type { ViewLink } from '../../shell/routing/view-link.ts';

export const MAX_COMPARED = 8;

/** One search of a comparison. All of them are of the link's problem. */
export type Compared = Pick<Search, 'n' | 'strategy' | 'goal'>;

export interface CompareOptions {
  scale: 'fit' | 'shared' | 'nested' | 'overlay';
  /** The counter that the size of a tree stands for. */
  width: Measure;
  /** This is undefined until the user chooses a chart. The searches then decide which one is shown. */
  chart: 'growth' | 'depth' | 'first' | undefined;
  pace: 'race' | 'fraction';
  /** This adds the program that was sent from the Lab. */
  student: 'on' | undefined;
  /** The indices of the two searches that are overlaid. It is undefined for the first two that can be. */
  pair: readonly [number, number] | undefined;
  /** If this is defined, the overlay shows these searches, and the other scales still show `compared`. */
  overlay: readonly Compared[] | undefined;
  /** This is undefined for the problem's default sizes. */
  compared: readonly Compared[] | undefined;
  /** The moves from the root to the branch that is picked in the overlay. */
  branch: Path | undefined;
}

export interface ComparePosition {
  /** The step, counted in the longest search. It is undefined at the end. */
  at: number | undefined;
}

export type CompareRoute = CommonKeys & CompareOptions;

/** Returns the name of the field that holds the searches that are shown. */
export const listKeyOf = ({ scale, overlay }: CompareRoute): 'overlay' | 'compared' =>
  scale === 'overlay' && overlay ? 'overlay' : 'compared';

export function comparedOf(route: CompareRoute): readonly Compared[] {
  const { strategy, goal } = route;
  const problem = problemOf(route);
  const sizes = problem.sizes.compared.filter((n) => n <= problem.maxSize(route));
  return route[listKeyOf(route)] ?? sizes.map((n) => ({ n, strategy, goal }));
}

/** The link's given queens and blocked squares apply to the searches of its size. */
export const comparedSearches = (route: CompareRoute): Search[] =>
  comparedOf(route).map((compared) =>
    searchOf({
      ...route,
      ...compared,
      ...(compared.n !== route.n && resize(route, compared.n)),
    }),
  );

/** Names each search by whatever sets it apart from the others. */
export function labelSearches(searches: readonly Search[]): string[] {
  const varies = (key: keyof Search) => searches.some((search) => search[key] !== searches[0][key]);
  return searches.map((search) =>
    [
      (varies('n') || !varies('strategy')) && `n = ${search.n}`,
      varies('strategy') && strategyName(search),
      problemOf(search).isCustom(search) && 'set by hand',
      varies('goal') && (search.goal === 'all' ? 'all solutions' : 'first solution'),
    ]
      .filter(Boolean)
      .join(', '),
  );
}

/** Finds the pair's two searches in a changed list. Returns undefined if either is gone. */
export function movePair(
  pair: CompareOptions['pair'],
  before: readonly unknown[],
  after: readonly unknown[],
): CompareOptions['pair'] {
  if (!pair) return undefined;
  const [first, second] = pair.map((index) => after.indexOf(before[index]));
  return first < 0 || second < 0 ? undefined : [first, second];
}

/** Reads `n`, `n.strategy` or `n.strategy.goal`. */
function readCompared(item: string, route: CompareRoute): Compared {
  const problem = problemOf(route);
  const [, size = item, strategy = route.strategy, written] =
    /^(\d+)\.([^\d.][^.]*)(?:\.(.*))?$/.exec(item) ?? [];
  const goal = written ?? (problem.strategy(strategy).isLocal ? 'first' : route.goal);
  const compared = { n: problem.readSize(size), strategy, goal: readChoice(GOALS, goal, 'goal') };
  problem.checkLimits(compared);
  return compared;
}

const writeInFull = (list: readonly Compared[]) =>
  list.map(({ n, strategy, goal }) => `${n}.${strategy}.${goal}`).join();

const differOnlyInSize = (list: readonly Compared[], route: CompareRoute) =>
  list.every(({ strategy, goal }) => strategy === route.strategy && goal === route.goal);

/** An invalid search, or one too many, is left out alone, so that the others still open. */
const listKey = (
  field: 'compared' | 'overlay',
): LinkKey<readonly Compared[] | undefined, CompareRoute> => ({
  default: undefined,
  write: writeInFull,
  read(text, { route, set, report }) {
    const items = splitList(text).map((item) => resultOrError(() => readCompared(item, route)));
    const valid = items.filter((item): item is Compared => !(item instanceof UserError));
    const error = items.find((item) => item instanceof UserError);
    if (!valid.length) throw error;
    if (error) report(error.message);
    if (valid.length > MAX_COMPARED)
      report(
        `Up to ${MAX_COMPARED} searches can be compared, so these are the first ${MAX_COMPARED} of ${valid.length}.`,
      );
    const kept = valid.slice(0, MAX_COMPARED);
    if (kept.length < items.length && listKeyOf({ ...route, [field]: kept }) === field)
      set({ pair: movePair(route.pair, items, kept) });
    return kept;
  },
});

function readPair(text: string): [number, number] {
  const indices = splitList(text).map((item) => readInteger(item, 'Each of pair', 0, MAX_COMPARED));
  if (indices.length === 2) return [indices[0], indices[1]];
  throw new UserError(`pair must be two numbers, such as 0,2, not ${quote(text)}.`);
}

/** Routes with the same result overlay the same two trees, so a picked branch means the same in both. */
function identifyOverlay(route: CompareRoute): string {
  const keys = comparedSearches(route).map(searchKey);
  return `${route.scale} ${route.pair?.map((index) => keys[index]) ?? keys}`;
}

export const compareLink: ViewLink<CompareOptions, ComparePosition> = {
  position: { at: optional(integerKey(0)) },
  options: {
    scale: choiceKey(['fit', 'shared', 'nested', 'overlay']),
    width: { ...choiceKey(MEASURES), default: 'steps' },
    chart: optional(choiceKey(['growth', 'depth', 'first'])),
    pace: choiceKey(['race', 'fraction']),
    student: optional(choiceKey(['on'])),
    pair: { default: undefined, read: readPair },
    overlay: listKey('overlay'),
    compared: {
      ...listKey('compared'),
      names: ['sizes', 'searches'],
      nameFor: (list, route) => (differOnlyInSize(list, route) ? 'sizes' : 'searches'),
      write: (list, route) =>
        differOnlyInSize(list, route) ? list.map(({ n }) => n).join() : writeInFull(list),
    },
    branch: {
      default: undefined,
      read: (text) => readMoves(text, 'branch', 'moves as two numbers'),
      write: writeMoves,
    },
  },

  identity: (link) => `${comparedSearches(link).map(searchKey)} ${link.student}`,
  describe: (link) => `Compare ${labelSearches(comparedSearches(link)).join('; ')}`,
  searches: comparedSearches,
  check: (link) => comparedOf(link).forEach((compared) => problemOf(link).checkLimits(compared)),

  followChange(previous, next, change, from) {
    const isNewProblem = next.problem !== previous.problem;
    const followed = {
      ...next,
      ...((change.compared || isNewProblem) && { overlay: undefined, pair: undefined }),
      ...(isNewProblem && { compared: undefined, student: undefined }),
      ...change,
    };
    const hasOtherSearches = compareLink.identity(followed) !== compareLink.identity(previous);
    return {
      ...followed,
      ...((isNewProblem || (from !== 'compare' && hasOtherSearches)) && { at: change.at }),
      ...(identifyOverlay(followed) !== identifyOverlay(previous) && { branch: change.branch }),
    };
  },

  // Opening a search of another size removes given queens, blocked squares or items from the link. They come back with Compare.
  restoreSearch(previous, current) {
    const isCustom = (search: Search) => problemOf(search).isCustom(search);
    const wasLost =
      current.problem === previous.problem &&
      current.n !== previous.n &&
      current.input === resize(previous, current.n).input &&
      !isCustom(searchOf(current));
    const { n, input, given, blocked } = previous;
    return wasLost && (input !== undefined || comparedSearches(previous).some(isCustom))
      ? { n, input, given, blocked }
      : undefined;
  },
};
