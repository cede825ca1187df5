import type { Variables } from './record.ts';

/** No board needs a longer list, or a list of lists of lists. */
const LONGEST_LIST = 64;
const LONGEST_TEXT = 4000;

/** The objects that the Lab gives a program, such as its modules. They are not its variables. */
export const hostObjects = new WeakSet<object>();

/** This leaves out getters, since reading one would run the program's own code. */
export const fieldsOf = (value: object): [string, unknown][] =>
  Object.keys(value).flatMap((key) => {
    const field = Object.getOwnPropertyDescriptor(value, key)!;
    return 'value' in field ? [[key, field.value]] : [];
  });

/** A value much as Node prints it, but on one line. */
export function show(value: unknown, depth = 0): string {
  if (typeof value === 'string') return `'${value}'`;
  if (typeof value !== 'object' || !value || value instanceof Error) return String(value);
  if (depth > 4 || hostObjects.has(value)) return '…';
  const inner = (item: unknown) => show(item, depth + 1);
  if (value instanceof Set || value instanceof Map || !(Symbol.iterator in value)) {
    if (value instanceof Set) return `Set {${Array.from(value, inner).join(', ')}}`;
    const fields = value instanceof Map ? [...value] : fieldsOf(value);
    return `{${fields.map(([key, item]) => `${key}: ${inner(item)}`).join(', ')}}`;
  }
  return 'length' in value
    ? `[${Array.from(value as unknown[], inner).join(', ')}]`
    : String(value);
}

export function sizeOf(value: unknown): number {
  if (value instanceof Set || value instanceof Map) return value.size;
  return Array.isArray(value) || ArrayBuffer.isView(value) ? (value as unknown[]).length : 0;
}

/** It runs at every call, so it must not go through a large value. */
function brief(value: unknown): string {
  const isLong = (part: unknown) => sizeOf(part) > LONGEST_LIST;
  const [first] = Array.isArray(value) ? value : [];
  const [inner] = Array.isArray(first) ? first : [];
  const holdsBoards = Array.isArray(inner) || inner?.length > 2;
  return holdsBoards || isLong(value) || isLong(first)
    ? `${value instanceof Set ? 'set' : value instanceof Map ? 'map' : 'list'} of ${sizeOf(value)}`
    : show(value).slice(0, LONGEST_TEXT);
}

/** The data among some values, with each object's fields as variables of their own. */
export function variablesOf(values: Record<string, unknown>): Variables {
  const variables: Variables = {};
  const isData = (value: unknown) =>
    value !== undefined && typeof value !== 'function' && !hostObjects.has(value as object);
  const hasFields = (value: unknown) =>
    typeof value === 'object' && value && !(Symbol.iterator in value) && !(0 in value);
  for (const [name, value] of Object.entries(values)) {
    if (value === globalThis || !isData(value)) continue;
    if (!hasFields(value)) variables[name] = brief(value);
    else
      for (const [key, field] of fieldsOf(value!).slice(0, LONGEST_LIST))
        if (isData(field) && !hasFields(field)) variables[`${name}.${key}`] = brief(field);
  }
  return variables;
}
