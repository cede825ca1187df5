import { isCompiled, isReference, isTuple, type Language, type Value } from './format.ts';
import { getVariable, type HeapObject, type ProgramState } from './state.ts';
import { formatValue, isField, isSameValue, listEntries, nameItem } from './values.ts';

/** A change to one item of an object. A set's item is its own key, and has the value true. */
export interface ItemChange {
  key: Value;
  /** Undefined if the item is new. */
  from: Value | undefined;
  /** Undefined if the item is gone. */
  to: Value | undefined;
}

const mapItems = (object: HeapObject) =>
  new Map(
    listEntries(object).map(([key, value]) =>
      object.kind === 'set'
        ? [JSON.stringify(value), { key: value, value: true }]
        : [JSON.stringify(key), { key, value }],
    ),
  );

/** Returns nothing for an object that is too large to have its items recorded. */
export function diffItems(before: HeapObject, after: HeapObject): ItemChange[] {
  if (before === after || !before.items || !after.items) return [];
  const [old, current] = [mapItems(before), mapItems(after)];
  return [...new Map([...old, ...current])]
    .map(([id, { key }]) => ({ key, from: old.get(id)?.value, to: current.get(id)?.value }))
    .filter(({ from, to }) => !isSameValue(from, to));
}

/** How a program reaches an object. For `self.board[2]`, the variable is `self.board` and the key is 2. */
export interface ObjectName {
  text: string;
  variable: string;
  /** The object that the variable holds. */
  rootId: number;
  keys: Value[];
}

/**
 * Names each reachable object by its shortest path, starting from the innermost call's variables.
 * It starts only from the variables that `includes` accepts.
 */
export function nameObjects(
  { stack, heap }: ProgramState,
  language: Language,
  includes: (variable: string) => boolean = () => true,
): Map<number, ObjectName> {
  const names = new Map<number, ObjectName>();
  function addVariable(value: Value | undefined, text: string): void {
    if (isReference(value) && !names.has(value[0]))
      names.set(value[0], { text, variable: text, rootId: value[0], keys: [] });
  }
  for (const frame of stack.toReversed())
    frame.values.forEach(
      (value, at) => includes(frame.names[at]) && addVariable(value, frame.names[at]),
    );
  // A map's iterator also visits the entries that are added on the way.
  for (const [id, name] of names) {
    const object = heap.get(id);
    for (const [key, value] of object?.items?.some(isReference) ? listEntries(object) : []) {
      if (!isReference(value) || names.has(value[0])) continue;
      const text = nameItem(name.text, object!, key, heap, language);
      if (isField(object!, key) && !name.keys.length) addVariable(value, text);
      else names.set(value[0], { ...name, text, keys: [...name.keys, key] });
    }
  }
  return names;
}

/** Lists the numbers and strings in a value, such as 2 and 3 in the tuple (2, 3). */
export const flattenTuple = (value: Value): Value[] =>
  isTuple(value) ? value.tuple.flatMap(flattenTuple) : [value];

/** One difference between two states, in words. */
export interface Change {
  name: string;
  /** Either is undefined if the item or the variable does not exist then. */
  from: string | undefined;
  to: string | undefined;
}

/** With more changed items than this, an object is shown whole. */
const MAX_ITEM_CHANGES = 2;
const MAX_SHOWN_LENGTH = 40;

/**
 * Lists what differs in the variables and objects that both states have. An object may have several
 * names, so `isMentioned` tells which variables the reader has before their eyes.
 */
export function listChanges(
  before: ProgramState,
  after: ProgramState,
  language: Language,
  isMentioned?: (variable: string) => boolean,
): Change[] {
  const format = (value: Value | undefined, { heap }: ProgramState) =>
    value === undefined ? undefined : formatValue(value, heap, language);
  const describe = (name: string, from: Value | undefined, to: Value | undefined) => ({
    name,
    from: format(from, before),
    to: format(to, after),
  });

  const changes: Change[] = [];
  // A later name replaces an earlier one. Only the earlier state reaches the arguments of a call that has returned.
  const names = new Map([
    ...nameObjects(before, language),
    ...nameObjects(after, language),
    ...nameObjects(after, language, isMentioned),
  ]);
  for (const [id, { text }] of names) {
    const [old, current] = [before.heap.get(id), after.heap.get(id)];
    if (!old || !current || old === current) continue;
    const items = diffItems(old, current);
    if (!items.length && old.length === current.length) continue;
    const whole = describe(text, [id], [id]);
    const isResized =
      current.kind !== 'map' && current.kind !== 'object' && old.length !== current.length;
    const isLong = `${whole.from}${whole.to}`.length > 2 * MAX_SHOWN_LENGTH;
    const hasFewItems = items.length > 0 && items.length <= MAX_ITEM_CHANGES;
    if (current.kind === 'set' && hasFewItems && isLong)
      for (const { key, to } of items)
        changes.push(
          describe(
            language === 'python'
              ? `${format(key, after)} in ${text}`
              : `${text}.${isCompiled(language) ? 'contains' : 'has'}(${format(key, after)})`,
            !to,
            !!to,
          ),
        );
    else if (!hasFewItems || (!isLong && (isResized || current.kind === 'set')))
      changes.push(whole);
    else
      for (const { key, from, to } of items)
        changes.push(describe(nameItem(text, current, key, after.heap, language), from, to));
  }
  after.stack.forEach((frame, depth) => {
    const old = before.stack[depth];
    if (old?.callId !== frame.callId || old.values === frame.values) return;
    frame.names.forEach((name, at) => {
      if (!isSameValue(getVariable(old, name), frame.values[at]))
        changes.push(describe(name, getVariable(old, name), frame.values[at]));
    });
  });
  return changes;
}
