import { formatInteger, plural } from './format.ts';

export const describeMissingStep = (step: number, last: number): string =>
  `Step ${formatInteger(step)} is past the end: the last is ${formatInteger(last)}.`;

export const describeMissingSolution = (number: number, solutions: number): string =>
  `There is no solution ${formatInteger(number)}: the search finds ${plural(solutions, 'solution')}.`;
