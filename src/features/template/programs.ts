import { parseListing } from '../../core/listings/lines.ts';
import type { Language, ListingLine } from '../../core/listings/listing.ts';
import { fillTemplate } from '../../core/listings/template.ts';
import type { Problem } from '../../core/problem.ts';
import type { Search } from '../../core/search.ts';
import '../../problems/all.ts';
import { PROBLEMS, problemOf } from '../../problems/index.ts';
import { nQueens } from '../../problems/queens/index.ts';
import { createQueensTemplate } from '../../problems/queens/template.ts';

/** Only this view needs the queens' template. It is imported here, so that the first view need not load it. */
const findTemplate = (problem: Problem) =>
  problem === nQueens ? createQueensTemplate : problem.createTemplate;

export const TEMPLATE_PROBLEMS = PROBLEMS.filter(findTemplate);

/** Returns the whole program that makes a search by plain backtracking. */
export function writeProgram(search: Search, language: Language): ListingLine[] {
  const template = findTemplate(problemOf(search))!({ ...search, strategy: 'backtrack' });
  return parseListing(fillTemplate(template)[language]!, [search.goal]);
}
