import type { Square } from '../../problems/queens/rules/puzzle.ts';
import { DEFAULT_ROUTE, type Compared, type Route } from './route.ts';

export const writeSquares = (squares: readonly Square[]): string =>
  squares.map((square) => square.join('.')).join();

const writeSearches = (searches: readonly Compared[] | undefined) =>
  searches?.map(({ n, strategy, goal }) => `${n}.${strategy}.${goal}`).join();

function fieldsOf(route: Route): Record<string, string | number | undefined> {
  const { given, blocked, panels, compared, overlay, pair, branch, zoom, ...plain } = route;
  const alike = compared?.every(
    ({ strategy, goal }) => strategy === route.strategy && goal === route.goal,
  );
  return {
    ...plain,
    zoom: zoom?.join(),
    given: writeSquares(given),
    blocked: writeSquares(blocked),
    panels: panels?.join(),
    pair: pair?.join(),
    sizes: alike ? compared?.map(({ n }) => n).join() : undefined,
    searches: alike ? undefined : writeSearches(compared),
    overlay: writeSearches(overlay),
    branch: branch && writeSquares(branch),
  };
}

const DEFAULTS = fieldsOf(DEFAULT_ROUTE);

/** The fragment, without its `#`. Defaults are left out, and no value needs escaping. */
export function writeLink(route: Route): string {
  const fields = fieldsOf(route);
  return Object.keys(DEFAULTS)
    .filter((key) => fields[key] !== DEFAULTS[key])
    .map((key) => `${key}=${fields[key]}`)
    .join('&');
}
