// This is the one file of the shell that imports from the features, and it imports only their link keys.
import { searchKey } from '../../core/search.ts';
import { resultOrError, UserError } from '../../core/user-error.ts';
import { compareLink } from '../../features/compare/link.ts';
import { courseKeys, courseLink, type CourseKeys } from '../../features/course/link.ts';
import { exploreLink } from '../../features/explore/link.ts';
import { homeworkKeys, homeworkLink, type HomeworkKeys } from '../../features/homework/link.ts';
import { labLink } from '../../features/lab/link.ts';
import { lessonKeys, type LessonKeys } from '../../features/lessons/link.ts';
import { solutionsLink } from '../../features/solutions/link.ts';
import { templateLink } from '../../features/template/link.ts';
import { problemById, problemOf } from '../../problems/index.ts';
import { Notation } from '../../problems/queens/notation.ts';
import { checkPuzzle, checkSquares } from '../../problems/queens/rules/puzzle.ts';
import {
  boardKeys,
  displayKeys,
  pickStyle,
  searchKeys,
  searchOf,
  type CommonKeys,
  type Styled,
} from './common-keys.ts';
import { choiceKey, defaultValues, type LinkKey } from './link-keys.ts';
import type { ViewLink } from './view-link.ts';

/** The link keys of each view. The first view is the default. */
const VIEW_LINKS = {
  explore: exploreLink,
  compare: compareLink,
  solutions: solutionsLink,
  lab: labLink,
  homework: homeworkLink,
  template: templateLink,
  course: courseLink,
};

export type ViewId = keyof typeof VIEW_LINKS;
export const VIEW_IDS = Object.keys(VIEW_LINKS) as ViewId[];

type ValuesOf<Keys> = {
  [Field in keyof Keys]: Keys[Field] extends { default: infer Value } ? Value : never;
};
type OptionsOf<View extends ViewId> = ValuesOf<(typeof VIEW_LINKS)[View]['options']>;
export type PositionOf<View extends ViewId> = ValuesOf<(typeof VIEW_LINKS)[View]['position']>;

/** These keys hold in every view. */
type SharedKeys = CommonKeys & LessonKeys & HomeworkKeys & CourseKeys;

/** A route says what the page shows: the shared keys, a view, and that view's options. */
export type Route<View extends ViewId = ViewId> = View extends ViewId
  ? SharedKeys & { view: View } & OptionsOf<View>
  : never;

/** A link is a route together with the position in its view, such as the step. */
export type Link<View extends ViewId = ViewId> = View extends ViewId
  ? Route<View> & PositionOf<View>
  : never;

/** A change to the route or the position. A key of another view than the one that it leads to is ignored. */
export type RouteChange = Partial<
  SharedKeys & { view: ViewId } & Omit<Link<'explore'>, 'view'> &
    Omit<Link<'compare'>, 'view'> &
    Omit<Link<'solutions'>, 'view'> &
    Omit<Link<'lab'>, 'view'> &
    Omit<Link<'homework'>, 'view'> &
    Omit<Link<'template'>, 'view'>
>;

export type AnyKeys = Record<string, LinkKey<unknown, Link>>;

export const getViewLink = (view: ViewId) => VIEW_LINKS[view] as ViewLink<object, object, Link>;

/** Returns the keys that belong to one view alone. */
export function getOwnKeys(view: ViewId): AnyKeys {
  const { position, options } = getViewLink(view);
  return { ...position, ...options };
}

/** Returns every key of a view's links, in the order of reading. The board comes after the view's own keys, which may allow attacks on it. */
export const getLinkKeys = (view: ViewId): AnyKeys =>
  ({
    view: choiceKey(VIEW_IDS),
    ...searchKeys,
    ...getOwnKeys(view),
    ...displayKeys,
    ...boardKeys,
    ...homeworkKeys,
    ...lessonKeys,
    ...courseKeys,
  }) as AnyKeys;

/** Returns the fields of `values` that are among the keys. */
export const pickKeys = (keys: object, values: object): RouteChange =>
  Object.fromEntries(Object.entries(values).filter(([field]) => Object.hasOwn(keys, field)));

export const defaultLink = <View extends ViewId>(view: View): Link<View> =>
  ({ ...defaultValues(getLinkKeys(view)), view }) as Link<View>;

export const DEFAULT_LINK = defaultLink('explore');

/** Returns a link with these keys and a course's style. Every other key has its default. */
export const linkTo = (keys: RouteChange, style: Styled): Link =>
  ({ ...defaultLink(keys.view ?? DEFAULT_LINK.view), ...pickStyle(style), ...keys }) as Link;

/** These keys turn the link of an embed or a slide into that of an ordinary page. */
export const AS_PAGE = { layout: 'page', panels: undefined } as const;

/**
 * Returns a text that names what a link shows, apart from the position in it. Links with the same
 * identity are shown by the same view model.
 */
export const getIdentity = (link: Link): string =>
  `${link.view} ${getViewLink(link.view).identity(link)}`;

export const describeLink = (link: Link): string => getViewLink(link.view).describe(link);

/** True while the user is setting up the board by hand. */
export const isEditing = (route: Route): boolean =>
  !!getViewLink(route.view).isEditing?.(route as Link);

export const isSameSearch = (a: CommonKeys, b: CommonKeys): boolean =>
  searchKey(searchOf(a)) === searchKey(searchOf(b));

/** Returns why a link cannot be opened, if it cannot. */
export function findLinkError(link: Link): string | undefined {
  const { onlyProblem = link.problem, check } = getViewLink(link.view);
  const result = resultOrError(() => {
    if (link.problem !== onlyProblem)
      throw new UserError(`This view is only for ${problemById(onlyProblem).name}.`);
    // The board is checked apart from the search, so that an error names its squares by the link's conventions.
    const { problem, n, input, colours, strategy, goal } = link;
    problemOf({ problem }).createSearch({ n, input, colours, strategy, goal });
    check?.(link);
    if (link.given.length || link.blocked.length)
      (isEditing(link) ? checkSquares : checkPuzzle)(link, new Notation(n, link).square);
  });
  return result instanceof UserError ? result.message : undefined;
}
