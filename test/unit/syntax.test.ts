import { expect, test } from 'vitest';
import { LANGUAGES } from '../../src/core/listings/listing.ts';
import { tokenize } from '../../src/core/listings/syntax.ts';
import { casesIn, linesFor } from './listing-cases.ts';

test.each(LANGUAGES)('the tokens of each line of %s, joined, are the line', (language) => {
  const lines = casesIn(language).flatMap((listing) => linesFor(listing, language));
  const codes = [...new Set(lines.map(({ code }) => code))];
  const rejoined = codes.map((code) =>
    tokenize(code, language)
      .map(({ text }) => text)
      .join(''),
  );
  expect(rejoined).toEqual(codes);
});

test.each([
  ['pseudocode', 'for each col in safe', '«keyword for» «keyword each» col in safe'],
  [
    'pseudocode',
    'if solve(row + 1), return true',
    '«keyword if» «function solve»(row + «literal 1»), «keyword return» «literal true»',
  ],
  ['python', 'def is_safe(row, col):', '«keyword def» «function is_safe»(row, col):'],
  ['python', 'queens = [None] * n  # if 1', 'queens = [«literal None»] * n  «comment # if 1»'],
  ['python', 'print("# for")', '«function print»(«literal "# for"»)'],
  [
    'typescript',
    'const blamed = new Set<number>();',
    '«keyword const» blamed = «keyword new» «type Set»<«type number»>();',
  ],
  ['typescript', '} // The copy is dropped.', '} «comment // The copy is dropped.»'],
  [
    'java',
    'static final int EMPTY = -1;',
    '«keyword static» «keyword final» «type int» EMPTY = -«literal 1»;',
  ],
  ['java', 'if(format2) print(n);', '«keyword if»(format2) «function print»(n);'],
  ['cpp', '#include <set>', '«keyword #include» «literal <set>»'],
  ['cpp', 'std::set<int> cols;', 'std::«type set»<«type int»> cols;'],
])('colours %s: %s', (language, code, expected) => {
  const marked = tokenize(code, language).map(({ text, kind }) =>
    kind === 'plain' ? text : `«${kind} ${text}»`,
  );
  expect(marked.join('')).toBe(expected);
});
