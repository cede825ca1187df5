import { greatest } from 'd3-array';
import type { CallTree } from '../recording/call-tree.ts';
import { formatCall, isReceiver } from '../recording/describe-call.ts';
import { isReference, hasOverflowedStack, type Value } from '../recording/format.ts';
import type { Replayer } from '../recording/replayer.ts';
import type { FunctionInfo, ProgramState } from '../recording/state.ts';
import { formatValue, getObject, isSameValue, listEntries } from '../recording/values.ts';
import { asCode, type Hint } from './hint.ts';
import { measure } from './history.ts';
import { matches, patternFor, type SourceText } from './source-text.ts';

/** Only this many of the outermost calls are searched for the step to show. */
const MAX_SEARCHED = 150;

/** One of the calls that were open at the overflow, as it began. */
interface OpenCall {
  moment: number;
  state: ProgramState;
  args: readonly Value[];
  /** The value or the length of each variable that the function mentions. */
  sizes: Map<string, number>;
}

/** A variable that moves one way from call to call. `direction` is 1 or -1. */
interface Trend {
  name: string;
  last: number;
  direction: number;
}

function inspectCall(replayer: Replayer, moment: number, body: string): OpenCall {
  const state = replayer.stateAt(moment);
  const top = state.stack.at(-1)!;
  const sizes = new Map<string, number>();
  function add(name: string, value: Value): void {
    const size = measure(value, state);
    if (size !== undefined && matches(body, patternFor(name))) sizes.set(name, size);
  }
  for (const frame of state.stack.filter(
    (other) => other === top || other.function !== top.function,
  ))
    frame.values.forEach((value, at) => {
      add(frame.names[at], value);
      const object = getObject(value, state.heap);
      if (object?.kind === 'object')
        for (const [key, field] of listEntries(object)) add(`${frame.names[at]}.${key}`, field);
    });
  return { moment, state, args: top.values, sizes };
}

function findTrends([early, middle, late]: OpenCall[], deepest: OpenCall): Trend[] {
  return [...late.sizes].flatMap(([name, size]) => {
    const direction = Math.sign(size - middle.sizes.get(name)!);
    const isSteady = Math.sign(middle.sizes.get(name)! - early.sizes.get(name)!) === direction;
    // A string that has grown too long to be recorded has no size.
    const last = deepest.sizes.get(name) ?? direction * Infinity;
    return direction && isSteady ? { name, last, direction } : [];
  });
}

/** Returns the numbers at which a base case could be waiting. */
function listBounds(first: OpenCall, deepest: OpenCall, body: string): number[] {
  const constants = [...deepest.sizes].flatMap(([name, size]) =>
    size === first.sizes.get(name) ? size : [],
  );
  const literals = body.match(/(?<![\w.])\d[\d_]*(e\d+)?/g) ?? [];
  return [0, ...literals.map((text) => Number(text.replaceAll('_', ''))), ...constants];
}

/** Returns a text that is equal for calls with equal arguments, apart from those that only grow. */
function identifyArguments(
  { args, state, moment }: OpenCall,
  { parameters }: FunctionInfo,
  trends: Trend[],
): string {
  const parts = args.map((value, at) => {
    if (trends.some(({ name }) => name === parameters[at])) return '';
    const text = formatValue(value, state.heap, 'javascript');
    if (getObject(value, state.heap)?.kind === 'object') return value;
    // Two strings that were cut short may differ after the cut.
    return text.endsWith('…') ? moment : text;
  });
  return JSON.stringify(parts);
}

/** Of the parameters that go nowhere, the likeliest culprit moved at first, or else is a number. */
function findStuckParameter(
  { parameters }: FunctionInfo,
  calls: OpenCall[],
  trends: Trend[],
): string | undefined {
  const still = parameters.filter(
    (name) => !isReceiver(name) && !trends.some((trend) => trend.name === name),
  );
  return greatest(still, (name) => {
    const [first, ...later] = calls.map(({ args }) => args[parameters.indexOf(name)]);
    if (!isReference(first) && later.some((value) => !isSameValue(value, first))) return 2;
    return typeof first === 'number' ? 1 : 0;
  });
}

/**
 * Looks at the calls that were open when the stack overflowed. A right program can overflow it too,
 * so there is no hint while any number is still moving towards a bound that the function can see.
 */
export function findEndless(replayer: Replayer, tree: CallTree, source: SourceText): Hint[] {
  const { recording, timeline } = replayer;
  const { ending, logLimit, language } = recording;
  const ranAway = logLimit === 'depth' && ['time', 'memory', 'output'].includes(ending.cause);
  if (!hasOverflowedStack(ending) && !ranAway) return [];
  const { stack } = replayer.stateAt(tree.momentCount - 1);
  const info = stack.findLast((frame) =>
    timeline.recursive.has(frame.function?.id ?? -1),
  )?.function;
  if (!info) return [];
  const body = source.getBody(info).join('\n');
  const starts = stack
    .filter((frame) => frame.function === info)
    .map(({ callId }) => timeline.calls.start[callId]);
  const calls = starts.slice(0, MAX_SEARCHED).map((moment) => inspectCall(replayer, moment, body));
  const deepest = inspectCall(replayer, starts.at(-1)!, body);

  const trends = findTrends(
    [1 / 3, 2 / 3, 1].map((share) => calls[Math.ceil(share * calls.length) - 1]),
    deepest,
  );
  const bounds = listBounds(calls[calls.length >> 1], deepest, body);
  // A product of two bounds counts too, for a recursion that visits every square of a grid.
  const allBounds = [...bounds, ...bounds.flatMap((a) => bounds.map((b) => a * b))];
  if (
    trends.some(({ last, direction }) => allBounds.some((bound) => (bound - last) * direction >= 0))
  )
    return [];

  function createHint(
    { moment, args, state }: OpenCall,
    variable: string,
    ask: (call: string, where: string) => string,
  ): Hint[] {
    const line = timeline.moments.line[moment];
    const question = ask(
      asCode(formatCall(info!, args, state.heap, language)),
      source.nameLine(line),
    );
    return [{ kind: 'endless', variable, line, moment, question }];
  }

  const keys = calls.map((call) => identifyArguments(call, info, trends));
  const repeat = calls.find((_, at) => keys.indexOf(keys[at]) < at);
  const inParameters = trends.filter(({ name }) => info.parameters.includes(name));
  const isNumber = ({ name }: Trend) =>
    typeof deepest.args[info.parameters.indexOf(name)] === 'number';
  const steady = findStuckParameter(info, calls, trends);
  const runaway = inParameters.find(isNumber) ?? (steady ? undefined : inParameters[0]);
  // With no repeat, the other arguments may be on a long walk that has an end, as along a linked list.
  if (!repeat) return [];
  if (runaway) {
    const { name, direction } = runaway;
    const isPastBounds = ({ sizes }: OpenCall) =>
      bounds.every((bound) => (sizes.get(name)! - bound) * direction > 0);
    return createHint(
      calls.slice(1).find(isPastBounds) ?? calls.at(-1)!,
      name,
      (call, where) =>
        `${asCode(name)} keeps ${direction > 0 ? 'growing' : 'falling'} in the calls on ${where}, through ${call} and on. Is there a base case that stops it?`,
    );
  }
  const isCycle = keys.at(-1) !== keys.at(-2);
  return createHint(repeat, steady ?? info.name, (call, where) =>
    isCycle
      ? `The calls go round in a circle: ${call} on ${where} is at a place where an open call already is. Should the search mark where it has been?`
      : `${call} on ${where} is no closer to a base case than its caller, and the calls never end. Should ${steady ? asCode(steady) : 'something'} change from call to call?`,
  );
}
