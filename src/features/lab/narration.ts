import { formatInteger, plural } from '../../core/text/format.ts';
import type { Notation } from '../../problems/queens/notation.ts';
import type { SearchEvent } from '../../problems/queens/rules/events.ts';
import { describeAttack } from '../../problems/queens/sentences/puzzle.ts';
import { describeStep, formatHeadline } from '../../problems/queens/sentences/steps.ts';

/**
 * Returns a headline and a sentence for one step of a student's program. They do not say whether
 * the step is right.
 */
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
      return ['Backtrack', `The program has finished with the queen at ${at}, and goes back.`];
    case 'prune':
    case 'revise':
      return ['Prune', `The program prunes ${plural(event.removed.length, 'square')}.`];
    case 'test':
      return event.safe
        ? ['Full board', 'No queen attacks another.']
        : ['Invalid board', `The board is full, but ${describeAttack(event.pair, notation)}.`];
    case 'solution':
      return ['Solution found', `The program has reached solution ${formatInteger(event.number)}.`];
    default:
      return [formatHeadline(event), describeStep(event, notation)];
  }
}

const getIndent = (line = '') => line.search(/\S/);
const OPENS_BLOCK = /^\s*(if|elif|else|for|while|do|def|function|try)\b|^\s*}/;

/**
 * Returns the lines to highlight for a step. The recorded run has only the line of the recursive call,
 * but a queen is placed by the statements just above that call and removed by those just below it.
 */
export function findLinesToHighlight(
  source: readonly string[],
  line: number,
  type: SearchEvent['type'],
): [first: number, last: number] {
  const indent = getIndent(source[line - 1]);
  const isSibling = (at: number) =>
    getIndent(source[at - 1]) === indent && !OPENS_BLOCK.test(source[at - 1]);
  let [first, last] = [line, line];
  if (type === 'check' || /^\s*(while|do)\b/.test(source[line - 1] ?? '')) return [first, last];
  if (type !== 'backtrack') {
    while (isSibling(first - 1)) first--;
    return [first, last];
  }
  // The removal may come after "return True" and a closing brace, so those lines are skipped.
  const isInside = (at: number) =>
    getIndent(source[at - 1]) > indent || source[at - 1]?.trimEnd() === `${' '.repeat(indent)}}`;
  for (first++; isInside(first);) first++;
  if (!isSibling(first)) return [line, line];
  for (last = first; isSibling(last + 1);) last++;
  return [first, last];
}
