import { Op, type LogEntry, type ObjectKind, type Value } from './format.ts';

export interface FunctionInfo {
  id: number;
  name: string;
  parameters: readonly string[];
  firstLine: number;
  lastLine: number;
}

export interface HeapObject {
  readonly kind: ObjectKind;
  readonly typeName: string;
  /** Undefined if the object is too large to record. */
  readonly items: readonly Value[] | undefined;
  /** The number of its elements, or of its keys. */
  readonly length: number;
}

export type Heap = ReadonlyMap<number, HeapObject>;

export interface Frame {
  readonly callId: number;
  /** Undefined for the top level of the program. */
  readonly function: FunctionInfo | undefined;
  readonly line: number;
  /** The names of its variables. `values` has their values, in the same order. */
  readonly names: readonly string[];
  readonly values: readonly Value[];
}

/**
 * What a program holds at one point of its log. Frames and objects are replaced and never changed,
 * so copies of a state share them, and comparing two states is quick.
 */
export interface ProgramState {
  functions: readonly FunctionInfo[];
  heap: Map<number, HeapObject>;
  /** The top level comes first. */
  stack: Frame[];
  /** The generators that wait to be resumed, by call. */
  paused: Map<number, Frame>;
  /** The call that left the stack most recently. */
  lastEnded: Frame | undefined;
  callCount: number;
  /** The number of characters that have been printed. */
  printed: number;
}

export const createState = (): ProgramState => ({
  functions: [],
  heap: new Map(),
  stack: [{ callId: 0, function: undefined, line: 0, names: [], values: [] }],
  paused: new Map(),
  lastEnded: undefined,
  callCount: 0,
  printed: 0,
});

export const copyState = (state: ProgramState): ProgramState => ({
  ...state,
  heap: new Map(state.heap),
  stack: [...state.stack],
  paused: new Map(state.paused),
});

export const getVariable = ({ names, values }: Frame, name: string): Value | undefined =>
  values[names.indexOf(name)];

export const hasKeys = ({ kind }: Pick<HeapObject, 'kind'>): boolean =>
  kind === 'map' || kind === 'object';

/** True for a large array of which only the first items are recorded. */
export const isPartial = ({ items, length }: HeapObject): boolean =>
  !!items && items.length < length;

// This runs millions of times, and object spread would be several times slower.
const changeFrame = (
  frame: Frame,
  line: number,
  names = frame.names,
  values = frame.values,
): Frame => ({ callId: frame.callId, function: frame.function, line, names, values });

function withVariable(frame: Frame, name: string, value: Value | undefined): Frame {
  const { line, names, values } = frame;
  const at = names.indexOf(name);
  if (value === undefined)
    return at < 0
      ? frame
      : changeFrame(frame, line, names.toSpliced(at, 1), values.toSpliced(at, 1));
  return at < 0
    ? changeFrame(frame, line, [...names, name], [...values, value])
    : changeFrame(frame, line, names, values.with(at, value));
}

function createObject(
  kind: ObjectKind,
  typeName: string,
  items: readonly Value[] | number,
  length?: number,
): HeapObject {
  if (typeof items === 'number') return { kind, typeName, items: undefined, length: items };
  return { kind, typeName, items, length: length ?? items.length / (hasKeys({ kind }) ? 2 : 1) };
}

/** Moves a state past one entry. It throws if the entry does not fit the state. */
export function applyEntry(state: ProgramState, entry: LogEntry): void {
  const { stack, heap } = state;
  const top = stack.length - 1;
  switch (entry[0]) {
    case Op.function: {
      const [, name, parameters, firstLine, lastLine] = entry;
      const id = state.functions.length;
      state.functions = [...state.functions, { id, name, parameters, firstLine, lastLine }];
      break;
    }
    case Op.call: {
      const called = state.functions[entry[2]];
      if (stack[top].line !== entry[1]) stack[top] = changeFrame(stack[top], entry[1]);
      stack.push({
        callId: ++state.callCount,
        function: called,
        line: called.firstLine,
        names: called.parameters,
        values: entry.slice(3) as Value[],
      });
      break;
    }
    case Op.return:
    case Op.throw:
    case Op.yield:
      if (!top) throw new RangeError('No call is open.');
      state.lastEnded = changeFrame(stack.pop()!, entry[1]);
      if (entry[0] === Op.yield) state.paused.set(state.lastEnded.callId, state.lastEnded);
      break;
    case Op.resume:
      stack.push(changeFrame(state.paused.get(entry[2])!, entry[1]));
      state.paused.delete(entry[2]);
      break;
    case Op.line:
    case Op.loop:
      stack[top] = changeFrame(stack[top], entry[1]);
      break;
    case Op.variable: {
      const [, callId, name, value] = entry;
      const at = callId && stack.findLastIndex((frame) => frame.callId === callId);
      stack[at] = withVariable(stack[at], name, value);
      break;
    }
    case Op.object:
      heap.set(entry[1], createObject(entry[2], entry[3], entry[4], entry[5]));
      break;
    case Op.splice: {
      const object = heap.get(entry[1])!;
      const { kind, typeName, items } = object;
      const spliced = items!.toSpliced(entry[2], entry[3], ...(entry.slice(4) as Value[]));
      heap.set(
        entry[1],
        createObject(kind, typeName, spliced, isPartial(object) ? object.length : undefined),
      );
      break;
    }
    case Op.free:
      for (const id of entry.slice(1)) heap.delete(id);
      break;
    case Op.print:
      state.printed = entry[1];
  }
}
