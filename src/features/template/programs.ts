import { parseListing } from '../../core/listings/lines.ts';
import type { Language, ListingLine } from '../../core/listings/listing.ts';
import { fillTemplate } from '../../core/listings/template.ts';
import { findFirstNumber } from '../../core/problem.ts';
import type { Search } from '../../core/search.ts';
import '../../problems/all.ts';
import { PROBLEMS, problemOf } from '../../problems/index.ts';
import { nQueens } from '../../problems/queens/index.ts';
import { applyNotation } from '../../problems/queens/listings/write-listing.ts';
import { DEFAULT_CONVENTIONS, Notation, type Conventions } from '../../problems/queens/notation.ts';
import { isQueens } from '../../problems/queens/rules/search.ts';
import { createQueensTemplate } from '../../problems/queens/template.ts';

export const TEMPLATE_PROBLEMS = PROBLEMS.filter(
  (problem) => problem === nQueens || problem.createTemplate,
);

/** Only this view needs the queens' template. It is imported here, so that the first view need not load it. */
function writeQueensSource(search: Search, language: Language, conventions: Conventions): string {
  const programs = fillTemplate(createQueensTemplate(search, findFirstNumber(conventions)));
  return applyNotation(programs[language]!, language, new Notation(search.n, conventions));
}

/** Returns the whole program that makes a search by plain backtracking. */
export function writeProgram(
  search: Search,
  language: Language,
  conventions = DEFAULT_CONVENTIONS,
): ListingLine[] {
  const source = isQueens(search)
    ? writeQueensSource(search, language, conventions)
    : fillTemplate(problemOf(search).createTemplate!({ ...search, strategy: 'backtrack' }))[
        language
      ]!;
  return parseListing(source, [search.goal]);
}
