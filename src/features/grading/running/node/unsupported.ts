import { hostObjects } from '../show.ts';

/** Thrown where the Lab lacks something. The message is a clause that says what. */
export class Unsupported extends Error {}

export const MORE_INPUT =
  'the Lab gives one input, the size of the board, and the program asks for more';

/** Programs and the language itself test for these, so they must stay undefined. */
const PROBED = /^(then|toJSON|browser|type|send|isTTY|exitCode|_.*)$/;

/** Wraps an object of which the Lab has only a part. Calling any other member is `Unsupported`. */
export function partial<Members extends object>(name: string, members: Members): Members {
  const proxy = new Proxy(members, {
    get(target, key, receiver) {
      if (key in target || typeof key === 'symbol') return Reflect.get(target, key, receiver);
      // With these two, every form of `import` gets the object itself.
      if (key === '__esModule') return true;
      if (key === 'default') return proxy;
      if (PROBED.test(key)) return undefined;
      const refuse = () => {
        throw new Unsupported(`the Lab has no ${name}.${key}`);
      };
      return new Proxy(function () {}, {
        apply: refuse,
        construct: refuse,
        get: refuse,
        set: refuse,
      });
    },
  }) as Members;
  hostObjects.add(proxy);
  return proxy;
}

/** A page, another runtime or a test runner would have these globals. */
const OTHER_GLOBALS =
  /^(window|document|(local|session)Storage|location|history|screen|navigator|confirm|\w+AnimationFrame|HTML\w*Element|Image|Audio|\$|jQuery|Deno|Bun|describe)$/;

/** Says what the Lab lacks, if that is the cause of the error. */
export function missingFeature(error: unknown): string | undefined {
  if (error instanceof Unsupported) return error.message;
  if (
    error instanceof TypeError &&
    /^(Failed to fetch|NetworkError|Load failed)/.test(error.message)
  )
    return 'the Lab has no network';
  if (!(error instanceof ReferenceError)) return undefined;
  // The second wording is Safari's.
  const name = error.message.replace(/ is not defined$|^Can't find variable: /, '');
  return OTHER_GLOBALS.test(name)
    ? `the Lab runs a program without a web page, and has no ${name}`
    : undefined;
}
