import type { Variables } from './record.ts';

/** A longer list cannot be a board, so only its length is recorded. */
const MAX_LIST_LENGTH = 64;
const MAX_TEXT_LENGTH = 4000;

/** The objects that the Lab provides, such as modules. They are not recorded as variables. */
export const hostObjects = new WeakSet<object>();

/** Returns an object's fields. It skips getters, since reading one would run the program's code. */
export const getFields = (value: object): [string, unknown][] =>
  Object.keys(value).flatMap((key) => {
    const field = Object.getOwnPropertyDescriptor(value, key)!;
    return 'value' in field ? [[key, field.value]] : [];
  });

/** Formats a value much as Node prints it, but on one line. */
export function formatValue(value: unknown, depth = 0): string {
  if (typeof value === 'string') return `'${value}'`;
  if (typeof value !== 'object' || !value || value instanceof Error) return String(value);
  if (depth > 4 || hostObjects.has(value)) return '…';
  const inner = (item: unknown) => formatValue(item, depth + 1);
  if (value instanceof Set || value instanceof Map || !(Symbol.iterator in value)) {
    if (value instanceof Set) return `Set {${Array.from(value, inner).join(', ')}}`;
    const fields = value instanceof Map ? [...value] : getFields(value);
    return `{${fields.map(([key, item]) => `${key}: ${inner(item)}`).join(', ')}}`;
  }
  return 'length' in value
    ? `[${Array.from(value as unknown[], inner).join(', ')}]`
    : String(value);
}

export function getLength(value: unknown): number {
  if (value instanceof Set || value instanceof Map) return value.size;
  return Array.isArray(value) || ArrayBuffer.isView(value) ? (value as unknown[]).length : 0;
}

/**
 * Formats a value for the record. This runs at every call, so a value that is too long or too
 * deeply nested to be a board is only summarised, as in "list of 92".
 */
function formatBriefly(value: unknown): string {
  const isLong = (part: unknown) => getLength(part) > MAX_LIST_LENGTH;
  const [first] = Array.isArray(value) ? value : [];
  const [inner] = Array.isArray(first) ? first : [];
  const holdsBoards = Array.isArray(inner) || inner?.length > 2;
  return holdsBoards || isLong(value) || isLong(first)
    ? `${value instanceof Set ? 'set' : value instanceof Map ? 'map' : 'list'} of ${getLength(value)}`
    : formatValue(value).slice(0, MAX_TEXT_LENGTH);
}

/** Formats the values that are data, and lists each field of an object as a separate variable. */
export function formatVariables(values: Record<string, unknown>): Variables {
  const variables: Variables = {};
  const isData = (value: unknown) =>
    value !== undefined && typeof value !== 'function' && !hostObjects.has(value as object);
  const hasFields = (value: unknown) =>
    typeof value === 'object' && value && !(Symbol.iterator in value) && !(0 in value);
  for (const [name, value] of Object.entries(values)) {
    if (value === globalThis || !isData(value)) continue;
    if (!hasFields(value)) variables[name] = formatBriefly(value);
    else
      for (const [key, field] of getFields(value!).slice(0, MAX_LIST_LENGTH))
        if (isData(field) && !hasFields(field)) variables[`${name}.${key}`] = formatBriefly(field);
  }
  return variables;
}
