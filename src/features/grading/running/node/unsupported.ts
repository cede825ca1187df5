import { hostObjects } from '../javascript/format-values.ts';

/** Thrown when a program needs a feature that the Lab lacks. The message is a clause naming it. */
export class UnsupportedError extends Error {}

export const MORE_INPUT = 'it asks for more input than it was given. Type that under Input';

/**
 * Programs and JavaScript itself check whether these members exist, so they must stay undefined.
 */
const PROBED = /^(then|toJSON|browser|type|send|isTTY|exitCode|_.*)$/;

/** Wraps a module that is only partly implemented. Using a missing member throws `UnsupportedError`. */
export function wrapPartialModule<Members extends object>(name: string, members: Members): Members {
  const proxy = new Proxy(members, {
    get(target, key, receiver) {
      if (key in target || typeof key === 'symbol') return Reflect.get(target, key, receiver);
      // These two members make every form of `import` return the object itself.
      if (key === '__esModule') return true;
      if (key === 'default') return proxy;
      if (PROBED.test(key)) return undefined;
      const throwUnsupported = () => {
        throw new UnsupportedError(`the Lab has no ${name}.${key}`);
      };
      return new Proxy(function () {}, {
        apply: throwUnsupported,
        construct: throwUnsupported,
        get: throwUnsupported,
        set: throwUnsupported,
      });
    },
  }) as Members;
  hostObjects.add(proxy);
  return proxy;
}

/** Returns a stand-in for a module that the Lab lacks, and for all its parts. Only using one throws. */
export function createMissingModule(reason: string): () => never {
  function throwUnsupported(): never {
    throw Object.assign(new UnsupportedError(reason), { code: 'MODULE_NOT_FOUND' });
  }
  const placeholder: () => never = new Proxy(function () {} as () => never, {
    apply: throwUnsupported,
    construct: throwUnsupported,
    get: (_, key) => (key === 'then' ? undefined : key === '__esModule' || placeholder),
  });
  hostObjects.add(placeholder);
  return placeholder;
}

/** Matches the globals that only a web page, another runtime or a test runner has. */
const OTHER_GLOBALS =
  /^(window|document|(local|session)Storage|location|history|screen|navigator|confirm|\w+AnimationFrame|HTML\w*Element|Image|Audio|\$|jQuery|Deno|Bun|describe)$/;

/** Describes the feature that the Lab lacks, if that is what caused the error. */
export function describeMissingFeature(error: unknown): string | undefined {
  if (error instanceof UnsupportedError) return error.message;
  if (
    error instanceof TypeError &&
    /^(Failed to fetch|NetworkError|Load failed)/.test(error.message)
  )
    return 'the Lab has no network';
  if (!(error instanceof ReferenceError)) return undefined;
  // The second message is Safari's.
  const name = error.message.replace(/ is not defined$|^Can't find variable: /, '');
  return OTHER_GLOBALS.test(name)
    ? `the Lab runs a program without a web page, and has no ${name}`
    : undefined;
}
