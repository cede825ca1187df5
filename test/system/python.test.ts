import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { LISTING_CASES, programOf } from '../unit/listing-cases.ts';

test.each(LISTING_CASES)('the Python listing runs: $name', ({ solutions, ...listing }) => {
  const input = programOf(listing, 'python');
  expect(execFileSync('python3', { input, encoding: 'utf8' })).toBe(`${solutions} solutions\n`);
});
