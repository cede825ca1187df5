import { readWholeNumber } from '../notation/whole-number.ts';
import { checkPuzzle, checkSize, MAX_SIZE, type SquareNamer } from '../puzzle/puzzle.ts';
import { quote, Refusal } from '../puzzle/refusal.ts';
import { GOALS, inReadingOrder, type Search } from '../puzzle/search.ts';
import { STRATEGIES, strategyById } from './index.ts';

export const MAX_SIZE_FOR_ALL = 18;

/** The largest board whose whole search can be expected to fit in a recording. */
const MAX_RECORDED_SIZE = 12;

export const DEFAULT_SEED = 1;
export const MAX_SEED = 2 ** 32 - 1;

export const DEFAULT_SEARCH: Search = {
  n: 8,
  given: [],
  blocked: [],
  strategy: STRATEGIES[0].id,
  goal: 'all',
};

export function maxSize({ strategy, goal }: Pick<Search, 'strategy' | 'goal'>): number {
  const { counter, maxSize = MAX_SIZE, maxSizeForAll } = strategyById(strategy);
  const forAll = maxSizeForAll ?? (counter ? MAX_SIZE_FOR_ALL : MAX_RECORDED_SIZE);
  return Math.min(goal === 'all' ? forAll : MAX_SIZE, maxSize);
}

export function checkLimits({ n, strategy, goal }: Omit<Search, 'given' | 'blocked'>): void {
  const { name, id, isLocal, maxSize: strategyLimit = MAX_SIZE } = strategyById(strategy);
  if (!GOALS.includes(goal)) {
    throw new Refusal(`The goal must be all or first, not ${quote(String(goal))}.`);
  }
  checkSize(n);
  if (isLocal && goal === 'all')
    throw new Refusal(`“${name}” (${id}) looks for one solution, so its goal must be first.`);
  if (n > strategyLimit) {
    throw new Refusal(
      `“${name}” (${id}) is limited to n ≤ ${strategyLimit}, and ${n} is past that.`,
    );
  }
  const limit = maxSize({ strategy, goal });
  if (n > limit) {
    const [by, reach] =
      limit < MAX_SIZE_FOR_ALL ? [` with “${name}”`, 'further'] : ['', `up to n = ${MAX_SIZE}`];
    throw new Refusal(
      `Finding all solutions${by} is limited to n ≤ ${limit}, and ${n} is past that. ` +
        `Stopping at the first solution goes ${reach}.`,
    );
  }
}

/** A choice of strategy, with the goal that goes with it if it has only one. */
export const withItsGoal = <Choice extends Partial<Search>>(choice: Choice): Choice =>
  choice.strategy && strategyById(choice.strategy).isLocal ? { ...choice, goal: 'first' } : choice;

/**
 * The change that picks a strategy. A local search forces the goal `first`, so leaving one brings
 * back the goal that the user had, if the new strategy can reach it on this board.
 */
export function changeStrategy(
  search: Pick<Search, 'n' | 'strategy'>,
  strategy: string,
  earlierGoal: Search['goal'],
): Partial<Pick<Search, 'strategy' | 'goal'>> {
  const restored = { strategy, goal: earlierGoal };
  const restores = strategyById(search.strategy).isLocal && search.n <= maxSize(restored);
  return withItsGoal(restores ? restored : { strategy });
}

/** The seed as a part of a search. A strategy that makes no random choice has none. */
export const seedOf = (strategy: string, seed = DEFAULT_SEED): Pick<Search, 'seed'> =>
  strategyById(strategy).isLocal ? { seed } : {};

/** Fills in the defaults, and refuses a search that is invalid or past a limit. */
export function createSearch(options: Partial<Search> = {}, name?: SquareNamer): Search {
  const {
    n = DEFAULT_SEARCH.n,
    given = [],
    blocked = [],
    strategy = DEFAULT_SEARCH.strategy,
    goal = DEFAULT_SEARCH.goal,
  } = options;
  const search = {
    n,
    given: inReadingOrder(given),
    blocked: inReadingOrder(blocked),
    strategy,
    goal,
    ...seedOf(strategy, options.seed),
  };
  checkLimits(search);
  readWholeNumber(String(search.seed ?? 0), 'The seed', 0, MAX_SEED);
  checkPuzzle(search, name);
  return search;
}

/** The search of the empty board that gives a solution its number. Undefined past the limits. */
export function numberingSearch({ n, strategy }: Search): Search | undefined {
  const whole = { ...DEFAULT_SEARCH, n, ...(!strategyById(strategy).isLocal && { strategy }) };
  return n <= maxSize(whole) ? whole : undefined;
}
