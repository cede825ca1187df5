import type { CallTree } from '../recording/call-tree.ts';
import type { Replayer } from '../recording/replayer.ts';
import { followSearch } from './history.ts';
import { findEndless } from './endless.ts';
import type { Hint } from './hint.ts';
import { NoCopyFinder } from './no-copy.ts';
import { findNotUndone } from './not-undone.ts';
import { findOutOfBounds } from './out-of-bounds.ts';
import { findRepeatedCalls } from './repeated-calls.ts';
import { SourceText } from './source-text.ts';

/** Returns the hints for a run, with at most one of a kind for each variable. */
export function findHints(replayer: Replayer, tree: CallTree): Hint[] {
  const source = new SourceText(replayer);
  const noCopy = new NoCopyFinder(replayer.recording.language);
  const history = followSearch(replayer, noCopy.visit);
  const hints = [
    ...findNotUndone(history, source),
    ...noCopy.listHints(source),
    ...findEndless(replayer, tree, source),
    ...findOutOfBounds(replayer, tree, source),
    ...findRepeatedCalls(replayer, source),
  ];
  return hints.filter(
    (hint) =>
      hints.find(({ kind, variable }) => kind === hint.kind && variable === hint.variable) === hint,
  );
}
