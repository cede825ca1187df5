import { quote, UserError } from '../../core/user-error.ts';

// Each student gets a variant of the homework, which is generated from their name. The variants of
// version 1 must never change, because results are marked by generating them again. A new way to
// generate them needs a new version.
const VERSION = 1;

/** The largest `Assignment.number`. */
export const MAX_NUMBER = 999;

/** The ids of the strategies that a student can follow by hand. */
const STRATEGIES_BY_HAND = ['backtrack', 'forward', 'fewest'];

/**
 * The kinds of homework. A method is the strategy to follow, or the language of the program. The
 * first size and the first method are the defaults.
 */
export const KINDS = {
  trace: {
    title: 'Trace the search',
    summary: 'Place and remove queens as the strategy would, up to its first solution.',
    sizes: [6, 5, 7, 8],
    methods: STRATEGIES_BY_HAND,
  },
  complete: {
    title: 'Complete a position',
    summary: 'Add six queens to the given ones. There is exactly one way.',
    sizes: [8, 9, 10],
    methods: ['any'],
  },
  count: {
    title: 'Count the work',
    summary: 'Work through a whole search, and count its placements, dead ends and solutions.',
    sizes: [5, 6],
    methods: STRATEGIES_BY_HAND,
  },
  // Links and results contain the id `mend`, so it cannot be renamed.
  mend: {
    title: 'Fix a solver',
    summary: 'Find the two bugs in a short program, with the Lab’s help.',
    sizes: [6, 5],
    methods: ['py', 'js'],
  },
};

export type Kind = keyof typeof KINDS;

/** The homework that a teacher sets. */
export interface Assignment {
  kind: Kind;
  n: number;
  method: string;
  /**
   * The number in the title, as in "Homework 3". Another number gives each student a new variant.
   */
  number: number;
}

export const createDefaultAssignment = (kind: Kind, number = 1): Assignment => ({
  kind,
  n: KINDS[kind].sizes[0],
  method: KINDS[kind].methods[0],
  number,
});

/** Returns an id such as "1.trace.6.backtrack.3", which is the value of a link's `homework` key. */
export const formatAssignmentId = ({ kind, n, method, number }: Assignment): string =>
  [VERSION, kind, n, method, number].join('.');

export function readAssignment(id: string): Assignment {
  const [version, kind, n, method, number] = id.split('.');
  if (Number(version) > VERSION)
    throw new UserError('This homework was set with a later version of Queenscope.');
  const assignment = { kind: kind as Kind, n: Number(n), method, number: Number(number) };
  const choices = Object.hasOwn(KINDS, kind) && KINDS[assignment.kind];
  const isKnown =
    choices && choices.sizes.includes(assignment.n) && choices.methods.includes(method);
  const isNumbered = /^[1-9]\d*$/.test(number) && assignment.number <= MAX_NUMBER;
  if (isKnown && isNumbered && formatAssignmentId(assignment) === id) return assignment;
  throw new UserError(`There is no homework ${quote(id)}. Its link may have been cut short.`);
}
