import { readInteger } from '../../core/text/read-integer.ts';
import { checkPuzzle, checkSize, MAX_SIZE, type SquareNamer } from './rules/puzzle.ts';
import { quote, UserError } from '../../core/user-error.ts';
import { GOALS, inReadingOrder, type QueensSearch } from './rules/search.ts';
import { STRATEGIES, strategyById } from './strategies/index.ts';

export const MAX_SIZE_FOR_ALL = 18;

/** The largest board whose whole search can be expected to fit in a recording. */
const MAX_RECORDED_SIZE = 12;

export const DEFAULT_SEED = 1;
export const MAX_SEED = 2 ** 32 - 1;

export const DEFAULT_SEARCH: QueensSearch = {
  n: 8,
  given: [],
  blocked: [],
  strategy: STRATEGIES[0].id,
  goal: 'all',
};

export function maxSize({ strategy, goal }: Pick<QueensSearch, 'strategy' | 'goal'>): number {
  const { counter, maxSize = MAX_SIZE, maxSizeForAll } = strategyById(strategy);
  const forAll = maxSizeForAll ?? (counter ? MAX_SIZE_FOR_ALL : MAX_RECORDED_SIZE);
  return Math.min(goal === 'all' ? forAll : MAX_SIZE, maxSize);
}

export function checkLimits({ n, strategy, goal }: Omit<QueensSearch, 'given' | 'blocked'>): void {
  const { name, id, isLocal, maxSize: strategyLimit = MAX_SIZE } = strategyById(strategy);
  if (!GOALS.includes(goal)) {
    throw new UserError(`The goal must be all or first, not ${quote(String(goal))}.`);
  }
  checkSize(n);
  if (isLocal && goal === 'all')
    throw new UserError(`“${name}” (${id}) looks for one solution, so its goal must be first.`);
  if (n > strategyLimit) {
    throw new UserError(
      `“${name}” (${id}) is limited to n ≤ ${strategyLimit}, and ${n} is past that.`,
    );
  }
  const limit = maxSize({ strategy, goal });
  if (n > limit) {
    const [by, reach] =
      limit < MAX_SIZE_FOR_ALL ? [` with “${name}”`, 'further'] : ['', `up to n = ${MAX_SIZE}`];
    throw new UserError(
      `Finding all solutions${by} is limited to n ≤ ${limit}, and ${n} is past that. ` +
        `Stopping at the first solution goes ${reach}.`,
    );
  }
}

/** A choice of strategy, with the goal that goes with it if it has only one. */
export const withItsGoal = <Choice extends Partial<QueensSearch>>(choice: Choice): Choice =>
  choice.strategy && strategyById(choice.strategy).isLocal ? { ...choice, goal: 'first' } : choice;

/**
 * The change that picks a strategy. A local search forces the goal `first`, so leaving one brings
 * back the goal that the user had, if the new strategy can reach it on this board.
 */
export function changeStrategy(
  search: Pick<QueensSearch, 'n' | 'strategy'>,
  strategy: string,
  earlierGoal: QueensSearch['goal'],
): Partial<Pick<QueensSearch, 'strategy' | 'goal'>> {
  const restored = { strategy, goal: earlierGoal };
  const restores = strategyById(search.strategy).isLocal && search.n <= maxSize(restored);
  return withItsGoal(restores ? restored : { strategy });
}

/** The seed as a part of a search. A strategy that makes no random choice has none. */
export const seedOf = (strategy: string, seed = DEFAULT_SEED): Pick<QueensSearch, 'seed'> =>
  strategyById(strategy).isLocal ? { seed } : {};

/** Fills in the defaults, and refuses a search that is invalid or past a limit. */
export function createSearch(
  options: Partial<QueensSearch> = {},
  name?: SquareNamer,
): QueensSearch {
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
  readInteger(String(search.seed ?? 0), 'The seed', 0, MAX_SEED);
  checkPuzzle(search, name);
  return search;
}

/** The search of the empty board that gives a solution its number. Undefined past the limits. */
export function numberingSearch({ n, strategy }: QueensSearch): QueensSearch | undefined {
  const whole = { ...DEFAULT_SEARCH, n, ...(!strategyById(strategy).isLocal && { strategy }) };
  return n <= maxSize(whole) ? whole : undefined;
}
