import type { Notation } from '../../problems/queens/notation.ts';
import { formatInteger } from '../../core/text/format.ts';
import type { SearchEvent } from '../../problems/queens/rules/events.ts';
import { describeAttack } from '../../problems/queens/sentences/puzzle.ts';
import { describeStep, headlineOf } from '../../problems/queens/sentences/steps.ts';
import type { Snapshot } from '../../core/trace/snapshot.ts';
import { ancestry } from '../../core/trace/node.ts';
import type { Call, Variables } from '../grading/running/record.ts';

/** What a student's program does in a step. It claims nothing of whether that is right. */
export function narrate(event: SearchEvent | undefined, notation: Notation): [string, string] {
  if (!event) return ['Start', 'The board is empty.'];
  const at = 'row' in event ? notation.square([event.row, event.col]) : '';
  switch (event.type) {
    case 'check':
      return event.safe
        ? ['Check: accepted', `The program finds ${at} safe.`]
        : ['Check: rejected', `The program finds ${at} attacked.`];
    case 'place':
      return ['Place', `The program places a queen at ${at}.`];
    case 'backtrack':
      return ['Backtrack', `The program is done with the queen at ${at}, and goes back.`];
    case 'prune':
    case 'revise':
      return [
        'Prune',
        `The program strikes out ${formatInteger(event.removed.length)} of its options.`,
      ];
    case 'test':
      return event.safe
        ? ['Full board', 'No queen attacks another.']
        : ['Invalid board', `The board is full, but ${describeAttack(event.pair, notation)}.`];
    case 'solution':
      return ['Solution found', `The program has reached solution ${formatInteger(event.number)}.`];
    default:
      return [headlineOf(event), describeStep(event, notation)];
  }
}

const indentOf = (line = '') => line.search(/\S/);
const OPENS_BLOCK = /^\s*(if|elif|else|for|while|do|def|function|try)\b|^\s*}/;

/**
 * The lines to light for a step that the record has on one line. A queen goes on in the statements
 * just above the recursive call, and comes off in those just below it.
 */
export function linesAround(
  source: readonly string[],
  line: number,
  type: SearchEvent['type'],
): [first: number, last: number] {
  const indent = indentOf(source[line - 1]);
  const isSibling = (at: number) =>
    indentOf(source[at - 1]) === indent && !OPENS_BLOCK.test(source[at - 1]);
  let [first, last] = [line, line];
  if (type === 'check' || /^\s*(while|do)\b/.test(source[line - 1] ?? '')) return [first, last];
  if (type !== 'backtrack') {
    while (isSibling(first - 1)) first--;
    return [first, last];
  }
  // It may have to step over "return True" and a closing brace.
  const isInside = (at: number) =>
    indentOf(source[at - 1]) > indent || source[at - 1]?.trimEnd() === `${' '.repeat(indent)}}`;
  for (first++; isInside(first);) first++;
  if (!isSibling(first)) return [line, line];
  for (last = first; isSibling(last + 1);) last++;
  return [first, last];
}

export interface StackRow {
  call: string;
  variables: string;
}

const listed = (variables: Variables) =>
  Object.entries(variables).map(([name, value]) => `${name} = ${value}`);

/** A grid is shown with a line for each row. */
const withRowsApart = (variable: string) =>
  variable.replace(
    /= \[(\[(?:[^[\]]*, ){3}.*\])\]$/,
    (_, rows) => `=\n${rows.replaceAll('], ', ']\n')}`,
  );

/** The student's calls at a moment, each with its variables as it made the next, and those around them. */
export function stackAt({ node }: Snapshot, calls: Map<number, Call>) {
  const open = ancestry(node).flatMap(({ start }) => calls.get(start) ?? []);
  const isShort = ([name, value]: [string, string]) => value.length < 24 && !name.includes('.');
  const rows = open.map(({ name, args }, depth): StackRow => {
    const locals = Object.entries(open[depth + 1]?.locals ?? {}).filter(
      ([name, value]) => args[name] !== value,
    );
    const shown = Object.entries(args).flatMap((arg) =>
      arg[0].includes('.') ? [] : isShort(arg) ? arg.join('=') : arg[0],
    );
    return {
      call: `${name}(${shown.join(', ')})`,
      variables: listed(Object.fromEntries(locals.filter(isShort))).join(', '),
    };
  });
  const latest = open.at(-1);
  const isLoop = latest?.name === '';
  const long = Object.entries({ ...latest?.locals, ...latest?.args }).filter(
    (variable) => isLoop || !isShort(variable),
  );
  return {
    rows: isLoop ? [] : rows,
    others: listed({ ...latest?.outer, ...Object.fromEntries(long) }).map(withRowsApart),
  };
}
