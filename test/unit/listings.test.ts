import ts from 'typescript';
import { expect, test } from 'vitest';
import { LISTING_CASES, programOf } from './listing-cases.ts';

test.each(LISTING_CASES)('the TypeScript listing runs: $name', ({ solutions, ...listing }) => {
  const printed = [];
  const { outputText } = ts.transpileModule(programOf(listing, 'typescript'), {
    compilerOptions: { target: 'es2022' },
  });
  new Function('console', outputText)({ log: (...words) => printed.push(words.join(' ')) });
  expect(printed).toEqual([`${solutions} solutions`]);
});
