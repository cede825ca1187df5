import { DEFAULT_CONVENTIONS, Notation, type Conventions } from '../../problems/queens/notation.ts';
import { checkPuzzle, checkSquares } from '../../problems/queens/rules/puzzle.ts';
import type { Path, QueensSearch } from '../../problems/queens/rules/search.ts';
import {
  DEFAULT_SEARCH,
  DEFAULT_SEED,
  maxSize,
  seedOf,
} from '../../problems/queens/create-search.ts';
import {
  ATTACK_TESTS,
  type AttackTest,
  type Language,
} from '../../problems/queens/listings/listing.ts';
import type { Measure } from '../../features/compare/overlay/difference.ts';

/** Those that the header leads to. */
export const MAIN_VIEWS = ['explore', 'compare', 'solutions', 'lab'] as const;
export const VIEWS = [...MAIN_VIEWS, 'homework'] as const;
export const MODES = ['watch', 'hand', 'predict'] as const;
export const LAYOUTS = ['page', 'present', 'embed'] as const;
const PAGE_PANELS = ['board', 'tree', 'words', 'code', 'stack'] as const;
export const PANELS = [...PAGE_PANELS, 'found'] as const;
export const STEPPINGS = ['events', 'lines'] as const;
export const LENSES = ['on', 'off'] as const;
export const SCALES = ['fit', 'shared', 'nested', 'overlay'] as const;
export const WIDTHS = ['nodes', 'checks', 'steps'] as const;
export const CHARTS = ['growth', 'depth', 'first'] as const;
export const PACES = ['race', 'fraction'] as const;
export const GROUPINGS = ['none', 'symmetry'] as const;

export type View = (typeof VIEWS)[number];
export type Panel = (typeof PANELS)[number];
export type Compared = Pick<QueensSearch, 'n' | 'strategy' | 'goal'>;

/** The steps at the tree's left and right edges, and the depth at its middle. They need not be whole. */
export type Zoom = readonly [from: number, to: number, depth: number];

/** What the largest QR code holds. */
export const LONGEST_QR_LINK = 2953;

export const MAX_COMPARED = 8;
const DEFAULT_SIZES = [4, 5, 6, 8];

/** Everything that a link holds. In `hand` mode the given queens may attack each other. */
export interface Route extends QueensSearch, Conventions {
  view: View;
  seed: number;
  step: number;
  /** 0 for the step itself, and from 1 for the calls and returns that follow it. */
  beat: number;
  stepping: (typeof STEPPINGS)[number];
  /** The listing's language. Undefined for the one that the device remembers. */
  code: Language | undefined;
  attack: AttackTest;
  /** `off` keeps the tree on the even scale. */
  lens: (typeof LENSES)[number];
  /** How many levels of the tree are shown below its root. Undefined for all. */
  levels: number | undefined;
  /** It is undefined when the whole tree is in view. */
  zoom: Zoom | undefined;
  mode: (typeof MODES)[number];
  layout: (typeof LAYOUTS)[number];
  /** Undefined for the layout's own choice. */
  panels: readonly Panel[] | undefined;
  /** The steps that playback keeps to. */
  from: number;
  to: number | undefined;
  /** Undefined for the default sizes. */
  compared: readonly Compared[] | undefined;
  /** If it is defined, the overlay shows these searches, and the other scales still show `compared`. */
  overlay: readonly Compared[] | undefined;
  scale: (typeof SCALES)[number];
  /** What the size of a compared tree stands for. */
  width: Measure;
  /** The places, from 0, of the two searches that are overlaid. Undefined for the first two that can be. */
  pair: readonly [number, number] | undefined;
  /** The queens that lead from the root to the branch that is picked in the overlay. */
  branch: Path | undefined;
  /** It is undefined until a chart is chosen, and the searches then decide which one is shown. */
  chart: (typeof CHARTS)[number] | undefined;
  pace: (typeof PACES)[number];
  /** The comparison's step, counted in its longest search. Undefined for the end. */
  at: number | undefined;
  group: (typeof GROUPINGS)[number];
  /** The number of the solution that the list opens at. Undefined for its top. */
  solution: number | undefined;
  /** Whether the comparison also has the program that was sent from the Lab. */
  student: 'on' | undefined;
  /** What the Lab opens in place of the user's own text. The Lab itself reads them. */
  exercise: string | undefined;
  program: string | undefined;
  /** Whether the Lab holds work to `n`, or only offers it to a program that asks. */
  sizing: 'any' | 'required';
  /** The row of the Lab's marks that is open, from 1. */
  file: number | undefined;
  /** The id of a homework, not yet checked. Without it, the homework view is the teacher's. */
  homework: string | undefined;
  /** The steps per second that playback starts with. */
  speed: number | undefined;
  /** A shipped lesson's name, or a packed lesson. The player itself reads it. */
  lesson: string | undefined;
  /** From 1. Undefined until the lesson has begun. */
  stop: number | undefined;
}

export type Range = Pick<Route, 'from' | 'to'>;

export const WHOLE_SEARCH: Range = { from: 0, to: undefined };

export const AS_PAGE = { layout: 'page', panels: undefined } as const;

export const DEFAULT_ROUTE: Route = {
  view: 'explore',
  ...DEFAULT_SEARCH,
  seed: DEFAULT_SEED,
  step: 0,
  beat: 0,
  stepping: 'events',
  code: undefined,
  attack: ATTACK_TESTS[0],
  ...DEFAULT_CONVENTIONS,
  lens: 'on',
  levels: undefined,
  zoom: undefined,
  mode: 'watch',
  layout: 'page',
  panels: undefined,
  ...WHOLE_SEARCH,
  compared: undefined,
  overlay: undefined,
  scale: 'fit',
  width: 'steps',
  pair: undefined,
  branch: undefined,
  chart: undefined,
  pace: 'race',
  at: undefined,
  group: 'none',
  solution: undefined,
  student: undefined,
  exercise: undefined,
  program: undefined,
  sizing: 'any',
  file: undefined,
  homework: undefined,
  speed: undefined,
  stop: undefined,
  lesson: undefined,
};

/** A link that has only some keys, and a course's conventions. */
export const linkTo = (keys: Partial<Route>, { numbering, origin, fill }: Conventions): Route => ({
  ...DEFAULT_ROUTE,
  numbering,
  origin,
  fill,
  ...keys,
});

export const searchOf = ({
  n,
  given,
  blocked,
  strategy,
  goal,
  seed,
}: QueensSearch): QueensSearch => ({
  n,
  given,
  blocked,
  strategy,
  goal,
  ...seedOf(strategy, seed),
});

export const hasRange = ({ from, to }: Range): boolean => from > 0 || to !== undefined;

export const isInRange = (step: number, { from, to = Infinity }: Range): boolean =>
  step >= from && step <= to;

export const isByHand = ({ view, mode }: Route): boolean => view === 'explore' && mode === 'hand';

/** Queens may attack each other only while they are being set by hand. */
export const checkPosition = (route: Route): void =>
  (isByHand(route) ? checkSquares : checkPuzzle)(route, new Notation(route.n, route).square);

export const panelsOf = ({ panels, layout }: Route): readonly Panel[] =>
  panels ?? (layout === 'page' ? PAGE_PANELS : ['board', 'tree', 'words']);

/** Names the field that holds the searches on show in Compare. */
export const listKeyOf = ({ scale, overlay }: Route): 'overlay' | 'compared' =>
  scale === 'overlay' && overlay ? 'overlay' : 'compared';

export function comparedOf(route: Route): readonly Compared[] {
  const { strategy, goal } = route;
  return (
    route[listKeyOf(route)] ??
    DEFAULT_SIZES.filter((n) => n <= maxSize({ strategy, goal })).map((n) => ({
      n,
      strategy,
      goal,
    }))
  );
}

/** The link's given queens and blocked squares apply to the searches of its own size. */
export const comparedSearches = (route: Route): QueensSearch[] =>
  comparedOf(route).map((compared) =>
    searchOf({ ...route, ...compared, ...(compared.n !== route.n && { given: [], blocked: [] }) }),
  );

/** Finds the pair's two searches in a changed list. Returns undefined if either is gone. */
export function movePair(
  pair: Route['pair'],
  before: readonly unknown[],
  after: readonly unknown[],
): Route['pair'] {
  if (!pair) return undefined;
  const [first, second] = pair.map((index) => after.indexOf(before[index]));
  return first < 0 || second < 0 ? undefined : [first, second];
}
