import { FILLS, NUMBERINGS, ORIGINS } from '../../problems/queens/notation.ts';
import { readInteger } from '../../core/text/read-integer.ts';
import { MAX_SIZE, type Square } from '../../problems/queens/rules/puzzle.ts';
import { resultOrError, quote, UserError } from '../../core/user-error.ts';
import { GOALS, inReadingOrder } from '../../problems/queens/rules/search.ts';
import { checkLimits, MAX_SEED, withItsGoal } from '../../problems/queens/create-search.ts';
import { strategyById } from '../../problems/queens/strategies/index.ts';
import { ATTACK_TESTS, LANGUAGES } from '../../problems/queens/listings/listing.ts';
import {
  CHARTS,
  checkPosition,
  DEFAULT_ROUTE,
  GROUPINGS,
  LAYOUTS,
  LENSES,
  listKeyOf,
  MAX_COMPARED,
  MODES,
  movePair,
  PACES,
  PANELS,
  SCALES,
  STEPPINGS,
  VIEWS,
  WIDTHS,
  type Compared,
  type Route,
  type Zoom,
} from './route.ts';

/** Room for every square of the largest board to be listed, with its commas escaped. */
export const MAX_LINK_LENGTH = 16_384;

export interface ReadLink {
  route: Route;
  /** What was wrong. Each faulty part is left at its default, and the rest is kept. */
  problems: string[];
}

function oneOf<Choice extends string>(
  choices: readonly Choice[],
  text: string,
  key: string,
): Choice {
  if (choices.includes(text as Choice)) return text as Choice;
  throw new UserError(`${key} must be one of ${choices.join(', ')}, not ${quote(text)}.`);
}

export const readSize = (text: string): number =>
  readInteger(text, 'The board size n', 1, MAX_SIZE);

const itemsOf = (text: string) => text.split(',').map((item) => item.trim());

function readPath(text: string, key: string): Square[] {
  return itemsOf(text)
    .filter(Boolean)
    .map((item): Square => {
      const match = /^(\d{1,2})\.(\d{1,2})$/.exec(item);
      if (match) return [Number(match[1]), Number(match[2])];
      throw new UserError(
        `${key} must list squares as row.column, such as 0.3,2.5, not ${quote(item)}.`,
      );
    });
}

const readSquares = (text: string, key: string) => inReadingOrder(readPath(text, key));

function readZoom(text: string): Zoom {
  const items = itemsOf(text);
  const [from, to, depth] = items.map(Number);
  const areNumbers = items.every((item) => /^\d{1,16}(\.\d+)?$/.test(item));
  if (areNumbers && items.length === 3 && to - from >= 1) return [from, to, depth];
  throw new UserError(
    `zoom must be a first step, a later step and a depth, such as 100,250,4, not ${quote(text)}.`,
  );
}

function readSearch(item: string, route: Route): Compared {
  const [, size = item, strategy = route.strategy, written] =
    /^(\d+)\.([^\d.][^.]*)(?:\.(.*))?$/.exec(item) ?? [];
  const goal = written ?? withItsGoal({ strategy, goal: route.goal }).goal;
  const compared = { n: readSize(size), strategy, goal: oneOf(GOALS, goal, 'goal') };
  checkLimits(compared);
  return compared;
}

/** Reads one key. It throws if the whole value is faulty, and calls `report` if only a part is. */
type Reader = (text: string, route: Route, report: (problem: string) => void) => Partial<Route>;

/** A faulty search, or one too many, is left out alone, so that the others still open. */
const searchList =
  (key: 'compared' | 'overlay'): Reader =>
  (text, route, report) => {
    const items = itemsOf(text).map((item) => resultOrError(() => readSearch(item, route)));
    const valid = items.filter((item): item is Compared => !(item instanceof UserError));
    const error = items.find((item) => item instanceof UserError);
    if (!valid.length) throw error;
    if (error) report(error.message);
    if (valid.length > MAX_COMPARED)
      report(
        `Up to ${MAX_COMPARED} searches can be compared, so these are the first ${MAX_COMPARED} of ${valid.length}.`,
      );
    const kept = valid.slice(0, MAX_COMPARED);
    const movesPair = kept.length < items.length && listKeyOf({ ...route, [key]: kept }) === key;
    return { [key]: kept, pair: movesPair ? movePair(route.pair, items, kept) : route.pair };
  };

function checkedPuzzle(route: Route, change: Partial<Route>): Partial<Route> {
  checkPosition({ ...route, ...change });
  return change;
}

const choice =
  <Key extends keyof Route>(key: Key, choices: readonly (Route[Key] & string)[]) =>
  (text: string) => ({ [key]: oneOf(choices, text, key) });

const token = (key: keyof Route) => (text: string) => {
  if (/^[\w.-]+$/.test(text)) return { [key]: text };
  throw new UserError(`${key} cannot be ${quote(text)}.`);
};

/** In the order they are read, since later keys are checked against earlier ones. */
const READERS: Record<string, Reader> = {
  view: choice('view', VIEWS),
  mode: choice('mode', MODES),
  layout: choice('layout', LAYOUTS),
  numbering: choice('numbering', NUMBERINGS),
  origin: choice('origin', ORIGINS),
  fill: choice('fill', FILLS),
  scale: choice('scale', SCALES),
  pace: choice('pace', PACES),
  group: choice('group', GROUPINGS),
  stepping: choice('stepping', STEPPINGS),
  lens: choice('lens', LENSES),
  levels: (text) => ({ levels: readInteger(text, 'levels', 1, MAX_SIZE) }),
  zoom: (text) => ({ zoom: readZoom(text) }),
  code: choice('code', LANGUAGES),
  attack: choice('attack', ATTACK_TESTS),
  width: choice('width', WIDTHS),
  pair(text) {
    const places = itemsOf(text).map((item) => readInteger(item, 'Each of pair', 0, MAX_COMPARED));
    if (places.length === 2) return { pair: [places[0], places[1]] };
    throw new UserError(`pair must be two numbers, such as 0,2, not ${quote(text)}.`);
  },
  branch: (text) => ({ branch: readPath(text, 'branch') }),
  chart: choice('chart', CHARTS),
  seed: (text) => ({ seed: readInteger(text, 'The seed', 0, MAX_SEED) }),
  strategy: (text) => withItsGoal({ strategy: strategyById(text).id }),
  goal(text, route) {
    const goal = oneOf(GOALS, text, 'goal');
    checkLimits({ ...route, goal });
    return { goal };
  },
  n(text, route) {
    const n = readSize(text);
    checkLimits({ ...route, n });
    return { n };
  },
  given: (text, route) => checkedPuzzle(route, { given: readSquares(text, 'given') }),
  blocked: (text, route) => checkedPuzzle(route, { blocked: readSquares(text, 'blocked') }),
  step: (text) => ({ step: readInteger(text, 'The step') }),
  beat: (text) => ({ beat: readInteger(text, 'beat') }),
  from: (text) => ({ from: readInteger(text, 'from') }),
  to: (text, route) => ({ to: readInteger(text, 'to', route.from) }),
  at: (text) => ({ at: readInteger(text, 'at') }),
  solution: (text) => ({ solution: readInteger(text, 'The solution number', 1) }),
  student: choice('student', ['on']),
  exercise: token('exercise'),
  program: token('program'),
  homework: token('homework'),
  lesson: token('lesson'),
  stop: (text) => ({ stop: readInteger(text, 'stop', 1) }),
  speed(text) {
    if (/^\d{1,12}(\.\d{1,3})?$/.test(text) && Number(text) > 0) return { speed: Number(text) };
    throw new UserError(`speed must be a number of steps per second, not ${quote(text)}.`);
  },
  sizing: choice('sizing', ['any', 'required']),
  file: (text) => ({ file: readInteger(text, 'file', 1) }),
  panels(text) {
    const chosen = itemsOf(text).map((item) => oneOf(PANELS, item, 'Each of panels'));
    return { panels: PANELS.filter((panel) => chosen.includes(panel)) };
  },
  overlay: searchList('overlay'),
  sizes: searchList('compared'),
  searches: searchList('compared'),
};

export const isLinkKey = (key: string): boolean => Object.hasOwn(READERS, key);

/** A link that is copied from a sentence often takes its punctuation along. No valid value ends in these. */
const TRAILING_PUNCTUATION = /^([\w., -]*[\w-])[\s.,;:!?*'"<>\p{Pe}\p{Pi}\p{Pf}…。，、！？]+$/u;

/** Never throws: any text gives a link that opens. */
export function readLink(fragment: string): ReadLink {
  if (fragment.length > MAX_LINK_LENGTH) {
    return {
      route: DEFAULT_ROUTE,
      problems: [`A link is limited to ${MAX_LINK_LENGTH / 1024} KiB, and this one is longer.`],
    };
  }
  const pairs = [...new URLSearchParams(fragment.replace(/^#/, ''))];
  const last = pairs.at(-1);
  if (last) last[1] = last[1].replace(TRAILING_PUNCTUATION, '$1');
  const fields = new URLSearchParams(pairs);
  const problems: string[] = [];
  let route = DEFAULT_ROUTE;
  for (const [key, read] of Object.entries(READERS)) {
    const text = fields.get(key);
    if (text === null) continue;
    const change = resultOrError(() => read(text, route, (problem) => problems.push(problem)));
    if (change instanceof UserError) problems.push(change.message);
    else route = { ...route, ...change };
  }
  const unknown = [...fields.keys()].find((key) => !isLinkKey(key));
  if (unknown !== undefined) problems.push(`The key ${quote(unknown)} means nothing here.`);
  return { route, problems };
}
