import type { Language, Value } from './format.ts';
import type { FunctionInfo, Heap } from './state.ts';
import { formatValue, shorten } from './values.ts';

const MAX_ARGUMENT_LENGTH = 24;

/** A method's own object is not written among the arguments of its calls. */
export const isReceiver = (name: string): boolean => /^(self|cls|this)$/.test(name);

/** Writes a call as it would read in code, such as `fib(3)`. */
export function formatCall(
  { name, parameters }: FunctionInfo,
  args: readonly Value[],
  heap: Heap,
  language: Language,
): string {
  const shown = parameters.flatMap((parameter, at) =>
    isReceiver(parameter)
      ? []
      : shorten(formatValue(args[at], heap, language), MAX_ARGUMENT_LENGTH),
  );
  return `${name}(${shown.join(', ')})`;
}
