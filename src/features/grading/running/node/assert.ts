// A small version of Node's `assert` module. The npm package of that name has a dozen dependencies,
// which would double the size of the sandbox's script.
import { inspect } from 'node-inspect-extracted';
import { wrapPartialModule } from './unsupported.ts';

type Message = string | Error | undefined;
type Comparison = (actual: unknown, expected: unknown) => boolean;

class AssertionError extends Error {
  override name = 'AssertionError';
  code = 'ERR_ASSERTION';
}

/** `ancestors` holds the objects that are already being compared, so that a cycle ends. */
export function isDeepEqual(
  a: unknown,
  b: unknown,
  isStrict = true,
  ancestors: unknown[] = [],
): boolean {
  if (typeof a !== 'object' || typeof b !== 'object' || !a || !b)
    return Object.is(a, b) || (!isStrict && a == b);
  if (a === b || ancestors.includes(a)) return true;
  if (isStrict && Object.getPrototypeOf(a) !== Object.getPrototypeOf(b)) return false;
  const isEqual: Comparison = (x, y) => isDeepEqual(x, y, isStrict, [...ancestors, a]);
  if (a instanceof Set || a instanceof Map) {
    const rest = b instanceof Set || b instanceof Map ? [...b] : [];
    const take = (item: unknown) => {
      const at = rest.findIndex((other) => isEqual(item, other));
      return at >= 0 && rest.splice(at, 1);
    };
    return [...a].every(take) && !rest.length;
  }
  if (a instanceof Date) return Number(a) === Number(b);
  if ((a instanceof RegExp || a instanceof Error) && String(a) !== String(b)) return false;
  if (Array.isArray(a) && !(Array.isArray(b) && a.length === b.length)) return false;
  const keys = Object.keys(a);
  return (
    keys.length === Object.keys(b).length &&
    keys.every((key) => key in b && isEqual(a[key as never], b[key as never]))
  );
}

function fail(message: Message = 'Failed'): never {
  throw message instanceof Error ? message : new AssertionError(message);
}

function ok(value: unknown, message: Message = 'The expression evaluated to a falsy value'): void {
  if (!value) fail(message);
}

const createAssertion =
  (compare: Comparison, relation: string, isWanted = true) =>
  (actual: unknown, expected: unknown, message?: Message) => {
    if (compare(actual, expected) !== isWanted)
      fail(
        message ??
          `Expected ${inspect(actual)} ${isWanted ? '' : 'not '}to ${relation} ${inspect(expected)}`,
      );
  };

function matches(error: unknown, expected: unknown): boolean {
  if (expected instanceof RegExp) return expected.test(String(error));
  if (typeof expected === 'function')
    return expected === Error || expected.prototype instanceof Error
      ? error instanceof expected
      : expected(error) === true;
  if (typeof expected !== 'object') return true;
  return Object.entries(expected ?? {}).every(([key, value]) =>
    value instanceof RegExp
      ? value.test(Object(error)[key])
      : isDeepEqual(Object(error)[key], value),
  );
}

function throws(action: () => void, expected?: unknown, message?: Message): void {
  try {
    action();
  } catch (error) {
    if (matches(error, expected)) return;
    throw error;
  }
  fail(message ?? 'Missing expected exception.');
}

export function createAssert(isStrict: boolean): object {
  const isEqual: Comparison = isStrict ? Object.is : (a, b) => a == b || Object.is(a, b);
  const isAlike: Comparison = (a, b) => isDeepEqual(a, b, isStrict);
  const isMatch: Comparison = (text, pattern) => (pattern as RegExp).test(text as string);
  const assert = Object.assign(ok.bind(undefined), {
    ...{ ok, fail, throws, AssertionError },
    doesNotThrow: (action: () => void) => void action(),
    equal: createAssertion(isEqual, 'equal'),
    notEqual: createAssertion(isEqual, 'equal', false),
    strictEqual: createAssertion(Object.is, 'equal'),
    notStrictEqual: createAssertion(Object.is, 'equal', false),
    deepEqual: createAssertion(isAlike, 'equal'),
    notDeepEqual: createAssertion(isAlike, 'equal', false),
    deepStrictEqual: createAssertion(isDeepEqual, 'equal'),
    notDeepStrictEqual: createAssertion(isDeepEqual, 'equal', false),
    match: createAssertion(isMatch, 'match'),
    doesNotMatch: createAssertion(isMatch, 'match', false),
  });
  const module = wrapPartialModule('assert', assert);
  return Object.assign(module, { strict: isStrict ? module : createAssert(true) });
}
