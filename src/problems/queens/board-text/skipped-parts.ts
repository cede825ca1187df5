import { UserError } from '../../../core/user-error.ts';
import { Confidence, collectRows, type Candidate } from './board.ts';
import { createRowError } from './errors.ts';
import { findSimilarRows } from './similar-rows.ts';
import type { TextRow } from './text-rows.ts';

const explainSimilarRows = ([first, ...others]: TextRow[]) =>
  others.length
    ? new UserError(
        `The rows from line ${first.line} look like a grid, but they do not make a valid one.`,
      )
    : createRowError(first);

const explainCandidate = ({ result, rows: [{ line }] }: Candidate) =>
  result instanceof UserError
    ? result
    : new UserError(`Line ${line} starts a board that is too small or incomplete.`);

/**
 * Returns an error for each part of the text that was probably meant as a board but did not give
 * one, in the order of the text. `kept` holds those of `all` that have the highest confidence.
 */
export function explainSkippedParts(
  rows: TextRow[],
  all: Candidate[],
  kept: Candidate[],
): UserError[] {
  const keptSet = new Set(kept);
  const intended = all.filter(
    (candidate) => keptSet.has(candidate) || candidate.confidence >= Confidence.medium,
  );
  const taken = collectRows(intended);
  const unused = rows.filter((row) => !taken.has(row) && !row.isSeparator);
  const failed = intended.filter(
    (candidate) => !keptSet.has(candidate) || candidate.result instanceof UserError,
  );
  // Each error is stored under the first row of its part, to put the errors in order.
  const errors = new Map<TextRow, UserError>();
  for (const candidate of failed) errors.set(candidate.rows[0], explainCandidate(candidate));
  for (const part of findSimilarRows(unused, kept)) errors.set(part[0], explainSimilarRows(part));
  return rows.filter((row) => errors.has(row)).map((row) => errors.get(row)!);
}
