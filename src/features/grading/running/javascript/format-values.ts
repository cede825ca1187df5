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
