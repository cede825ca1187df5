import type { SearchEvent } from '../rules/events.ts';
import type { QueensSearch } from '../rules/search.ts';

export const LANGUAGES = ['pseudocode', 'python', 'typescript', 'java', 'cpp'] as const;
export type Language = (typeof LANGUAGES)[number];

/** Ways to write `isSafe`. They give the same answers, so the search is the same with each. */
export const ATTACK_TESTS = ['rays', 'abs', 'sets'] as const;
export type AttackTest = (typeof ATTACK_TESTS)[number];

/** What a breakpoint can stop at: an event, a backjump or the recursive call. */
export type BreakpointTag = SearchEvent['type'] | 'jump' | 'recurse';

/**
 * What a line stands for. `start` is the call that starts the search, and `return` is where a call
 * that has run out of choices returns its value.
 */
export type Tag = BreakpointTag | 'start' | 'return';

/** The search that a listing makes, and the choices in how it is written. */
export interface Dialect extends QueensSearch {
  /** The number of the first row and of the first column. */
  base: 0 | 1;
  attackTest: AttackTest;
}

/**
 * A program in each language that a strategy offers. A line may end in ` @tag`, and may begin with
 * `?given `, `?blocked `, `?first ` or `?all ` to appear only in searches that have those.
 * The main function, `solve`, is the first function, and each helper comes after its caller.
 * A blank line follows each function, and none stands inside one.
 */
export type Programs = { pseudocode: string } & Partial<Record<Language, string>>;

export interface Listing {
  readonly programs: (dialect: Dialect) => Programs;
  /** Left out by a listing that takes no notice of the dialect's attack test. */
  readonly attackTests?: readonly AttackTest[];
}

export interface ListingLine {
  code: string;
  tag?: Tag;
  /** The tag that a breakpoint on this line stops at. Some lines can hold no breakpoint. */
  stopsAt?: BreakpointTag;
}
