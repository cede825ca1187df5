import { formatInteger } from '../../../core/text/format.ts';
import { formatBoardSize } from '../sentences.ts';
import { PRINT_BOARDS, unsure, wrongIf, type Check } from './check.ts';

export const checkRequiredSize: Check = ({ n, otherSize, declaredSizes, tally }) => {
  if (!otherSize || tally.all.count) return undefined;
  const sentence = `Your program solves ${formatBoardSize(otherSize)}, and not ${n} × ${n}.`;
  return wrongIf(!declaredSizes.has(n!), sentence, 'Let it solve that size alone.');
};

export const checkSizeIsKnown: Check = ({ isSizeGuessed, isTrace, search, n }) => {
  if (!isSizeGuessed) return undefined;
  const advice =
    isTrace || !search
      ? 'Say which size it must solve, or print a line “size N” first.'
      : PRINT_BOARDS;
  return unsure(
    `Nothing states the board’s size. This may be a search of ${formatBoardSize(n!)}, or of a larger one with a loop that is too short. ${advice}`,
  );
};

/**
 * The output's headings and the program's variables only hint at the intended size, so a conflict
 * is `unsure`.
 */
export const checkSizesAgree: Check = (work) => {
  const { n, tally, namedSizes, otherTotals, declaredSizes, isCutShort } = work;
  const inOutput = [...namedSizes].filter(
    (named) => !otherTotals.some(({ size }) => size === named),
  );
  const inProgram = isCutShort || declaredSizes.size > 1 ? [] : [...declaredSizes];
  const intended = [inOutput, inProgram].find((sizes) => sizes.length && !sizes.includes(n!));
  if (!intended || !tally.valid.size) return undefined;
  return unsure(
    `The boards are ${n} × ${n}, but the ${intended === inProgram ? 'program' : 'output'} names the size ${intended.at(-1)}. Make the two agree.`,
  );
};

export const checkOtherSizes: Check = ({ otherSizes, n }, { goal }) => {
  const incomplete = goal === 'all' && otherSizes.find((other) => other.n < n! && other.missing);
  if (!incomplete) return undefined;
  return unsure(
    `The output has only ${formatInteger(incomplete.valid.size)} of the solutions of ${formatBoardSize(incomplete.n)}. Print all of them, or only those of ${formatBoardSize(n!)}.`,
  );
};
