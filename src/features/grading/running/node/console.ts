import { formatWithOptions, inspect } from 'node-inspect-extracted';

/** By default Node prints only 100 items and 2 levels, which would hide solutions from grading. */
const INSPECT_OPTIONS = { maxArrayLength: 100_000, depth: 4 };

const isObject = (value: unknown): value is object => typeof value === 'object' && value !== null;

function format(values: unknown[]): string {
  const [first] = values;
  return values.length === 1 && typeof first === 'string'
    ? first
    : formatWithOptions(INSPECT_OPTIONS, ...values);
}

function formatTable(data: object, only?: string[]): string {
  const formatCell = (value: unknown) => inspect(value, { depth: 0, breakLength: Infinity });
  const rows = Object.entries(data instanceof Set || data instanceof Map ? [...data] : data);
  const keys = only ?? [
    ...new Set(rows.flatMap(([, row]) => (isObject(row) ? Object.keys(row) : []))),
  ];
  const hasValues = rows.some(([, row]) => !isObject(row));
  const cells = [
    ['(index)', ...keys, ...(hasValues ? ['Values'] : [])],
    ...rows.map(([index, row]) => [
      index,
      ...keys.map((key) => (isObject(row) && key in row ? formatCell(row[key as never]) : '')),
      ...(hasValues ? [isObject(row) ? '' : formatCell(row)] : []),
    ]),
  ];
  const widths = cells[0].map((_, at) =>
    cells.reduce((max, row) => Math.max(max, row[at].length), 0),
  );
  const drawBorder = ([left, middle, right]: string) =>
    left + widths.map((width) => '─'.repeat(width + 2)).join(middle) + right;
  const [head, ...body] = cells.map(
    (row) => `│ ${row.map((cell, at) => cell.padEnd(widths[at])).join(' │ ')} │`,
  );
  return [drawBorder('┌┬┐'), head, drawBorder('├┼┤'), ...body, drawBorder('└┴┘')].join('\n');
}

export function createConsole(write: (text: string, isError: boolean) => void) {
  let indent = '';
  const counts = new Map<string, number>();
  const timers = new Map<string, number>();
  const createLogger =
    (isError: boolean) =>
    (...values: unknown[]): void => {
      const text = format(values);
      write(`${indent ? text.replace(/^/gm, indent) : text}\n`, isError);
    };
  const [log, error] = [createLogger(false), createLogger(true)];
  function group(...values: unknown[]): void {
    if (values.length) log(...values);
    indent += '  ';
  }
  function timeLog(label = 'default', ...values: unknown[]): void {
    const startedAt = timers.get(label);
    if (startedAt !== undefined)
      log('%s: %sms', label, (performance.now() - startedAt).toFixed(3), ...values);
  }
  return {
    ...{ log, info: log, debug: log, warn: error, error, group, groupCollapsed: group, timeLog },
    groupEnd: () => void (indent = indent.slice(2)),
    trace: (...values: unknown[]) => log(`Trace: ${format(values)}`),
    dir: (value: unknown, options?: object) =>
      log(inspect(value, { ...INSPECT_OPTIONS, ...options })),
    table: (data: unknown, only?: string[]) => log(isObject(data) ? formatTable(data, only) : data),
    assert(condition: unknown, ...values: unknown[]) {
      if (!condition)
        log(values.length ? `Assertion failed: ${format(values)}` : 'Assertion failed');
    },
    count(label = 'default') {
      counts.set(label, (counts.get(label) ?? 0) + 1);
      log(`${label}: ${counts.get(label)}`);
    },
    countReset: (label = 'default') => void counts.delete(label),
    time: (label = 'default') => void timers.set(label, performance.now()),
    timeEnd: (label = 'default') => (timeLog(label), void timers.delete(label)),
    clear() {},
  };
}
