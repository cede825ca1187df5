import type { Notation } from '../notation/notation.ts';
import type { Search } from '../puzzle/search.ts';
import { strategyById } from '../solvers/index.ts';
import { linesOf, type Language, type ListingLine } from '../solvers/listings/listing.ts';

export const LANGUAGE_NAMES: Record<Language, string> = {
  pseudocode: 'Pseudocode',
  python: 'Python',
  typescript: 'TypeScript',
};

const TRANSPOSED: Record<string, string> = {
  row: 'col',
  col: 'row',
  cols: 'rows',
  column: 'row',
  r: 'c',
  c: 'r',
  dr: 'dc',
  dc: 'dr',
};

/** The program that makes this search, in the course's conventions. */
export function listingOf(search: Search, language: Language, notation: Notation): ListingLine[] {
  const { numbering, fill } = notation.conventions;
  const base = numbering === '0' ? 0 : 1;
  let source = strategyById(search.strategy).listing({ ...search, base })[language];
  if (numbering === 'chess') {
    source += `\n${language === 'python' ? '#' : '//'} Here row 1 is ${notation.row(0)}, and col 1 is ${notation.col(0)}.`;
  }
  if (fill === 'columns')
    source = source.replace(/\b(row|cols?|column|d?[rc])\b/g, (word) => TRANSPOSED[word]);
  return linesOf(source, search);
}

export interface Token {
  text: string;
  kind: 'keyword' | 'comment' | 'plain';
}

const KEYWORDS =
  /\b(?:break|const|continue|def|del|delete|each|else|for|function|if|in|let|of|return|type|while)\b/;
const TOKENS = new RegExp(`((?:#|//).*)|(${KEYWORDS.source})`);

/** Only keywords and comments stand out, which leaves colour to the events' meanings. */
export const tokensOf = (code: string): Token[] =>
  code
    .split(TOKENS)
    .map((text, index): Token => ({
      text,
      kind: (['plain', 'comment', 'keyword'] as const)[index % 3],
    }))
    .filter(({ text }) => text);
