import { formatInteger } from '../../../core/text/format.ts';
import { sizeName } from '../sentences.ts';
import { PRINT_BOARDS, unsure, wrongIf, type Check } from './check.ts';

export const requiredSize: Check = ({ n, otherSize, declared, tally }) => {
  if (!otherSize || tally.all.count) return undefined;
  const sentence = `Your program solves ${sizeName(otherSize)}, and not ${n} × ${n}.`;
  return wrongIf(!declared.has(n!), sentence, 'Let it solve that size alone.');
};

export const unknownSize: Check = ({ isSizeGuessed, isTrace, followed, n }) => {
  if (!isSizeGuessed) return undefined;
  const advice =
    isTrace || !followed
      ? 'Say which size it must solve, or print a line “size N” first.'
      : PRINT_BOARDS;
  return unsure(
    `Nothing states the board’s size. This may be a search of ${sizeName(n!)}, or of a larger one with a loop that is too short. ${advice}`,
  );
};

/** The output's headings and the program's variables are only signs of the size that was meant. */
export const conflictingSize: Check = (work) => {
  const { n, tally, namedSizes, otherTotals, declared, run } = work;
  const inOutput = [...namedSizes].filter(
    (named) => !otherTotals.some(({ size }) => size === named),
  );
  const inProgram = run?.isFull || declared.size > 1 ? [] : [...declared];
  const meant = [inOutput, inProgram].find((sizes) => sizes.length && !sizes.includes(n!));
  if (!meant || !tally.valid.size) return undefined;
  return unsure(
    `The boards are ${n} × ${n}, but the ${meant === inProgram ? 'program' : 'output'} names the size ${meant.at(-1)}. Make the two agree.`,
  );
};

export const otherSizesIncomplete: Check = ({ otherSizes, wantsAll, n }) => {
  const short = wantsAll && otherSizes.find((other) => other.n < n! && other.missing);
  if (!short) return undefined;
  return unsure(
    `The output has only ${formatInteger(short.valid.size)} of the solutions of ${sizeName(short.n)}. Print all of them, or only those of ${sizeName(n!)}.`,
  );
};
