import { formatValue } from './format-values.ts';

type Callable = ((...args: unknown[]) => unknown) & (new (...args: unknown[]) => object);

const ENTRY_NAME = /queen|solve|solution|main/i;

/** True for the program's own functions and classes, and false for those that it imports. */
export const isTraced = (value: unknown): boolean =>
  typeof value === 'function' && Function.prototype.toString.call(value).includes('$tracer.enter(');

/** Returns the text to print for what an entry point has returned. A generator is run to its end. */
export function formatResult(result: unknown): string {
  const all = result instanceof Object && 'next' in result ? [...(result as never)] : result;
  return all === undefined ? '' : `${formatValue(all)}\n`;
}

/**
 * Picks the function or method to call in a program that defines one but never calls it. It
 * prefers one that nothing else calls, and then one with a name such as `solve`.
 */
export function findEntryPoint(defined: Record<string, unknown>, args: unknown[]) {
  const getArguments = ({ length }: Callable) => (length ? args : []);
  const formatArguments = (callable: Callable) =>
    getArguments(callable)
      .map((value) => formatValue(value))
      .join(', ');
  const takesInput = (value: unknown): value is Callable =>
    typeof value === 'function' && [0, args.length].includes(value.length);
  const entries = Object.entries(defined).flatMap(([name, value]) => {
    if (!takesInput(value) || !isTraced(value)) return [];
    const text = `${name}(${formatArguments(value)})`;
    if (!String(value).startsWith('class'))
      return { name, text, call: () => value(...getArguments(value)) };
    const listMethods = (owner: object, prefix: string, create: () => object) =>
      Object.entries(Object.getOwnPropertyDescriptors(owner)).flatMap(
        ([name, { value: method }]) => {
          if (name === 'constructor' || !takesInput(method)) return [];
          const call = () => method.apply(create(), getArguments(method));
          return { name, text: `${prefix}.${name}(${formatArguments(method)})`, call };
        },
      );
    return [
      ...listMethods(value.prototype, `new ${text}`, () => new value(...getArguments(value))),
      ...listMethods(value, name, () => value),
    ];
  });
  const bodies = Object.values(defined).filter(isTraced).join();
  const score = ({ name }: { name: string }) => {
    // The name appears once where the function is defined, so a second time is a call.
    const isNeverCalled = bodies.split(`${name}(`).length <= 2;
    return Number(ENTRY_NAME.test(name)) + 2 * Number(isNeverCalled);
  };
  return entries.sort((a, b) => score(b) - score(a))[0];
}
