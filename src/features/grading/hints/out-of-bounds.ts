import { plural } from '../../../core/text/format.ts';
import type { CallTree } from '../recording/call-tree.ts';
import { isCompiled } from '../recording/format.ts';
import type { Replayer } from '../recording/replayer.ts';
import { asCode, type Hint } from './hint.ts';
import type { SourceText } from './source-text.ts';

/** JavaScript reads past the end without an error, and these words show that the value was used. */
const MISSING_VALUE = /\b(NaN|undefined)\b/;

/** A bad index gets a hint only if it did harm, since a program may catch the error or ignore the value. */
export function findOutOfBounds(
  { recording, timeline }: Replayer,
  tree: CallTree,
  source: SourceText,
): Hint[] {
  const { ending, output, language } = recording;
  const hasCrashed =
    ending.cause === 'exception' &&
    /^(Index|Type)Error|IndexOutOfBounds|is out of bounds/.test(ending.error ?? '');
  const bad =
    timeline.badIndices.findLast(({ line }) => hasCrashed && line === ending.line) ??
    (language !== 'python' &&
      !isCompiled(language) &&
      (hasCrashed || MISSING_VALUE.test(output)) &&
      timeline.badIndices[0]);
  if (!bad) return [];
  const { name, line, index, length, moment } = bad;
  const size = length === null ? '' : `, which has ${plural(length, 'item')}`;
  return [
    {
      kind: 'out-of-bounds',
      variable: name.replace(/\[.*/s, ''),
      line,
      moment: Math.min(moment, tree.momentCount - 1),
      question: `The index${index === null ? '' : ` ${index}`} on ${source.nameLine(line)} is outside ${asCode(name)}${size}. Should a loop or a base case stop sooner?`,
    },
  ];
}
