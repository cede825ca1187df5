import * as v from 'valibot';

/** These fields are stored with a draft, with a table of marks, and in a link to a program. */
export const TEST_CASE_FIELDS = {
  /** The program's standard input. */
  input: v.optional(v.string()),
  /** What it should print. */
  expected: v.optional(v.string()),
  /** True if it may print those lines in any order. */
  anyOrder: v.optional(v.boolean()),
};

export const TestCaseSchema = v.object(TEST_CASE_FIELDS);

export type TestCase = v.InferOutput<typeof TestCaseSchema>;

/** Returns only the fields of a test case that have an effect, so that equal cases have equal JSON. */
export function pickTestCase({ input, expected, anyOrder }: TestCase): TestCase {
  const hasExpected = !!expected?.trim();
  return {
    ...(input && { input }),
    ...(hasExpected && { expected }),
    ...(hasExpected && anyOrder && { anyOrder }),
  };
}

export const isSameTestCase = (a: TestCase, b: TestCase): boolean =>
  JSON.stringify(pickTestCase(a)) === JSON.stringify(pickTestCase(b));
