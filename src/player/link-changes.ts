import { checkPosition, comparedOf, comparedSearches, type Link } from '../formats/links/link.ts';
import { orRefusal, Refusal } from '../search/refusal.ts';
import { checkLimits, searchKey } from '../search/search.ts';

export const EMPTY_BOARD = { given: [], blocked: [] };

/** The link after a change, less whatever the change has made meaningless. */
export function changed(before: Link, change: Partial<Link>): Link {
  const { n = before.n, view = before.view } = change;
  const link = {
    ...before,
    ...(n !== before.n && EMPTY_BOARD),
    ...(view !== 'compare' && { at: undefined }),
  };
  const isNewSearch = searchKey({ ...link, ...change }) !== searchKey(before);
  return { ...link, ...(isNewSearch && { step: 0, from: 0, to: undefined }), ...change };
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

/** Back undoes a change of page, and any change that loses something that took work to set up. */
export function turnsPage(before: Link, link: Link): boolean {
  const squaresIn = ({ given, blocked }: Link) => given.length + blocked.length;
  return (
    link.view !== before.view ||
    link.mode !== before.mode ||
    link.compared !== before.compared ||
    (squaresIn(before) > 1 && (link.n !== before.n || !squaresIn(link)))
  );
}

/** Links with equal keys are served by the same activity, which then keeps its state. */
export const activityKey = (link: Link): string =>
  link.view === 'compare'
    ? `${link.view} ${comparedSearches(link).map(searchKey)}`
    : `${link.view} ${link.mode} ${link.from} ${link.to} ${searchKey(link)}`;
