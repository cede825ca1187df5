import { group, sum } from 'd3-array';
import { plural, formatInteger } from '../../../core/text/format.ts';
import type { Total } from '../outputs/statements.ts';
import { countSolutions } from '../outputs/tally.ts';
import { quoteLine, formatBoardSize } from '../sentences.ts';
import type { Observation } from '../observation.ts';
import { wrongIf, type Check } from './check.ts';

const LABEL_THE_NUMBER =
  'If that is not the number of solutions, say in the line what it counts, such as “steps”.';

/** Checks the totals for one size. A total may count all solutions, or only those that are printed. */
function compareTotals(
  totals: Total[],
  n: number | undefined,
  work: Observation,
): ReturnType<Check> {
  const { tally, otherSizes, declaredSizes } = work;
  const tallies = [tally, ...otherSizes];
  const trueCount = n && !work.isSizeGuessed ? countSolutions(n) : undefined;
  const printed = tallies.find((each) => each.n === n)?.all.count || undefined;
  const isForOneSize = totals.some(({ size }) => size);
  const ofAllSizes =
    otherSizes.length && !(isForOneSize && totals.length === 1)
      ? sum(tallies, ({ all }) => all.count)
      : undefined;
  const agrees = ({ count }: Total) => [trueCount, printed, ofAllSizes].includes(count);
  const stated =
    totals.findLast(({ isUnambiguous }) => isUnambiguous) ?? totals.find(agrees) ?? totals.at(-1);
  if (!stated || agrees(stated) || (trueCount ?? printed) === undefined) return undefined;

  const { count, text, size } = stated;
  // If a search prints one number and nothing else, that number can only be its answer.
  const isOnlyOutput = !!work.search && work.lineCount === 1 && /^\d+$/.test(text);
  const isUnambiguous = stated.isUnambiguous || isOnlyOutput;
  const truth =
    trueCount === undefined
      ? `it has ${plural(printed!, 'board')}`
      : `${formatBoardSize(n!)} has ${plural(trueCount, 'solution')}`;
  const said = isUnambiguous && count ? `gives a total of ${formatInteger(count)}, in` : 'says';
  // Such a line may belong to one size among several, or to a size that has no boards to print.
  const mayBeForOtherSize =
    !size && (declaredSizes.size > 1 || otherSizes.length > 0 || (!!printed && !/\d/.test(text)));
  return wrongIf(
    isUnambiguous && !mayBeForOtherSize && (trueCount !== undefined || count < printed!),
    `The output ${said} ${quoteLine(text)}, but ${truth}.`,
    isUnambiguous ? 'If that line is about another size, print the size in it.' : LABEL_THE_NUMBER,
  );
}

export const checkTotal: Check = (work) => compareTotals(work.totals, work.n, work);

export const checkOtherTotals: Check = (work) =>
  Array.from(
    group(work.otherTotals, ({ size }) => size),
    ([size, totals]) => compareTotals(totals, size, work),
  ).find(Boolean);
