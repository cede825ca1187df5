type Callable = ((...args: unknown[]) => unknown) & (new (...args: unknown[]) => object);

const ENTRY_NAME = /queen|solve|solution|main/i;

/** True for the program's own functions and classes, and false for those that it imports. */
const isTraced = (value: unknown) =>
  typeof value === 'function' && Function.prototype.toString.call(value).includes('$tracer.enter(');

/** The likeliest way to start a program that defines a solver and does not call it. */
export function entryOf(defined: Record<string, unknown>, n: number) {
  const argsFor = ({ length }: Callable) => (length ? [n] : []);
  const takesSize = (value: unknown): value is Callable =>
    typeof value === 'function' && value.length <= 1;
  const entries = Object.entries(defined).flatMap(([name, value]) => {
    if (!takesSize(value) || !isTraced(value)) return [];
    const text = `${name}(${argsFor(value)})`;
    if (!String(value).startsWith('class'))
      return { name, text, call: () => value(...argsFor(value)) };
    const methodsOf = (owner: object, prefix: string, create: () => object) =>
      Object.entries(Object.getOwnPropertyDescriptors(owner)).flatMap(
        ([name, { value: method }]) => {
          if (name === 'constructor' || !takesSize(method)) return [];
          const call = () => method.apply(create(), argsFor(method));
          return { name, text: `${prefix}.${name}(${argsFor(method)})`, call };
        },
      );
    return [
      ...methodsOf(value.prototype, `new ${text}`, () => new value(...argsFor(value))),
      ...methodsOf(value, name, () => value),
    ];
  });
  const bodies = Object.values(defined).filter(isTraced).join();
  const scoreOf = ({ name }: { name: string }) =>
    Number(ENTRY_NAME.test(name)) + 2 * Number(bodies.split(`${name}(`).length <= 2);
  return entries.sort((a, b) => scoreOf(b) - scoreOf(a))[0];
}
