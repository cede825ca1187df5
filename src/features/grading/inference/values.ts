import type { Call, LoopIteration, Variables } from '../running/record.ts';

/** Parses the text of a number, a string, or a list, tuple or numbered dictionary of them. */
function parse(text: string): unknown {
  const json = text
    .replace(/^deque|\bSet\b/g, '')
    .replace(/,?\)/g, ']')
    .replaceAll('(', '[')
    .replaceAll("'", '"')
    .replace(/\b(True|False)\b/g, (word) => word.toLowerCase())
    .replace(/\b(None|undefined)\b/g, 'null')
    .replace(/(\d+): /g, '"$1": ');
  try {
    const value = JSON.parse(json);
    return text.startsWith('{') ? Object.assign([], value) : value;
  } catch {
    return undefined;
  }
}

/**
 * Reads the values of variables in a record. Most texts occur many times, so each is parsed only
 * once.
 */
export class Values {
  private readonly parsed = new Map<string, unknown>();

  /** An argument's name starts with "(", since the caller may have a variable of that name. */
  of(entry: Call | LoopIteration, name: string): unknown {
    const text =
      name.startsWith('(') && entry.type === 'call'
        ? entry.args[name.slice(1)]
        : (entry.locals[name] ?? entry.outer[name]);
    if (text !== undefined && !this.parsed.has(text)) this.parsed.set(text, parse(text));
    return this.parsed.get(text);
  }
}

export function listVariableNames(entry: Call | LoopIteration): string[] {
  const args: Variables = entry.type === 'call' ? entry.args : {};
  const own = Object.keys({ ...entry.locals, ...entry.outer });
  return [...own, ...Object.keys(args).map((name) => `(${name}`)];
}

export const isInteger = (value: unknown): value is number => Number.isInteger(value);
