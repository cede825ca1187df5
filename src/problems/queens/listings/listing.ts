import type { Listing, Programs } from '../../../core/listings/listing.ts';
import type { QueensSearch } from '../rules/search.ts';

/** The ways to write `isSafe`. They give the same answers, so the search is the same with each. */
export const ATTACK_TESTS = ['rays', 'abs', 'sets'] as const;
export type AttackTest = (typeof ATTACK_TESTS)[number];

/** The search that a listing makes, and the choices in how it is written. */
export interface ListingOptions extends QueensSearch {
  /** The number of the first row and of the first column. */
  base: 0 | 1;
  attackTest: AttackTest;
}

/** A line of these programs may also begin with `?given ` or `?blocked `, to appear only in puzzles that have such squares. */
export interface QueensListing extends Listing {
  programs(options: ListingOptions): Programs;
  /** The attack tests that it offers. A listing that ignores `attackTest` leaves this out. */
  readonly attackTests?: readonly AttackTest[];
}
