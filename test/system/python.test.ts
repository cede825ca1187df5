import { beforeAll, test } from 'vitest';
import { casesIn, named } from '../unit/listing-cases.ts';
import { expectTrace, runPython } from '../unit/listing-traces.ts';

const cases = casesIn('python');
let outputs;

beforeAll(() => {
  outputs = runPython(cases);
});

test.each(named(cases))('the Python listing makes the expected search: %s', (_, listing, index) =>
  expectTrace(outputs[index], listing),
);
