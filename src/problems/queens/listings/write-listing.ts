import { parseListing } from '../../../core/listings/lines.ts';
import { LANGUAGES, type Language, type ListingLine } from '../../../core/listings/listing.ts';
import type { Notation } from '../notation.ts';
import type { QueensSearch } from '../rules/search.ts';
import { strategyById } from '../strategies/index.ts';
import { ATTACK_TESTS, type AttackTest } from './listing.ts';

export interface CodeStyle {
  language: Language;
  attackTest: AttackTest;
}

export const ATTACK_TEST_NAMES: Record<AttackTest, string> = {
  rays: 'Rays',
  abs: 'List and abs()',
  sets: 'Three sets',
};

const TRANSPOSED: Record<string, string> = {
  row: 'col',
  rows: 'cols',
  col: 'row',
  cols: 'rows',
  column: 'row',
  r: 'c',
  c: 'r',
  dr: 'dc',
  dc: 'dr',
};

const baseOf = ({ conventions }: Notation) => (conventions.numbering === '0' ? 0 : 1);

const programsOf = (
  search: QueensSearch,
  base: 0 | 1 = 0,
  attackTest: AttackTest = ATTACK_TESTS[0],
) => strategyById(search.strategy).listing.programs({ ...search, base, attackTest });

/**
 * The program that makes this search, in the course's conventions. A language that the strategy
 * lacks gives pseudocode, and an attack test that it lacks is ignored.
 */
export function listingOf(
  search: QueensSearch,
  style: CodeStyle,
  notation: Notation,
): ListingLine[] {
  const { numbering, fill } = notation.conventions;
  const programs = programsOf(search, baseOf(notation), style.attackTest);
  const language = programs[style.language] ? style.language : 'pseudocode';
  let source = programs[language]!;
  if (numbering === 'chess') {
    source += `\n${language === 'python' ? '#' : '//'} Here row 1 is ${notation.row(0)}, and col 1 is ${notation.col(0)}.`;
  }
  if (fill === 'columns')
    source = source.replace(/\b(rows?|cols?|column|d?[rc])\b/g, (word) => TRANSPOSED[word]);
  const squares = (['given', 'blocked'] as const).filter((kind) => search[kind].length);
  return parseListing(source, [search.goal, ...squares]);
}

export function listingLanguages(search: QueensSearch): Language[] {
  const programs = programsOf(search);
  return LANGUAGES.filter((language) => programs[language]);
}

/** Such as `solve(board, row)`, by strategy. Kept because every frame asks on every step. */
const heads = new Map<string, string>();

/** How the call that fills `row` reads in a stack frame. The call on a full board has no row. */
export function callText(
  search: QueensSearch,
  row: number | undefined,
  notation: Notation,
): string {
  let head = heads.get(search.strategy);
  if (!head) {
    head = /\w+\(.*\)/.exec(programsOf(search).pseudocode)![0];
    heads.set(search.strategy, head);
  }
  return head.replace(/\brow\b/, String((row ?? search.n) + baseOf(notation)));
}
