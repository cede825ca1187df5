import type { Square } from '../../puzzle/puzzle.ts';
import { DEFAULT_LINK, type Compared, type Link } from './link.ts';

export const writeSquares = (squares: readonly Square[]): string =>
  squares.map((square) => square.join('.')).join();

const writeSearches = (searches: readonly Compared[] | undefined) =>
  searches?.map(({ n, strategy, goal }) => `${n}.${strategy}.${goal}`).join();

function fieldsOf(link: Link): Record<string, string | number | undefined> {
  const { given, blocked, panels, compared, overlay, pair, branch, zoom, ...plain } = link;
  const alike = compared?.every(
    ({ strategy, goal }) => strategy === link.strategy && goal === link.goal,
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

const DEFAULTS = fieldsOf(DEFAULT_LINK);

/** The fragment, without its `#`. Defaults are left out, and no value needs escaping. */
export function writeLink(link: Link): string {
  const fields = fieldsOf(link);
  return Object.keys(DEFAULTS)
    .filter((key) => fields[key] !== DEFAULTS[key])
    .map((key) => `${key}=${fields[key]}`)
    .join('&');
}
