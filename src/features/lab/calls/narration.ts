import type { StepKind } from '../../../core/drawing/palette.ts';
import { capitalise, formatInteger } from '../../../core/text/format.ts';
import { asCode } from '../../grading/hints/hint.ts';
import { matches, patternFor } from '../../grading/hints/source-text.ts';
import { listChanges, type Change } from '../../grading/recording/changes.ts';
import type { ProgramState } from '../../grading/recording/state.ts';
import { isExit, MomentKind } from '../../grading/recording/timeline.ts';
import { formatValue, shorten } from '../../grading/recording/values.ts';
import { quoteLine } from '../../grading/sentences.ts';
import { nameLine } from '../../grading/submissions/line-names.ts';
import type { CallExplorer } from './call-explorer.svelte.ts';

const MAX_CHANGES = 3;
const MAX_VALUE_LENGTH = 36;

export interface Narration {
  headline: string;
  /** Code in it stands between backticks. */
  sentence: string;
  stepKind?: StepKind;
}

const asValue = (text: string) => asCode(shorten(text, MAX_VALUE_LENGTH));

function describeChanges(changes: Change[]): string {
  const parts = changes
    .slice(0, MAX_CHANGES)
    .map(
      ({ name, from, to }) =>
        `${asCode(name)} ${from === undefined ? '' : `from ${asValue(from)} `}to ${to === undefined ? 'nothing' : asValue(to)}`,
    );
  const more = changes.length - MAX_CHANGES;
  return parts.join(', ') + (more > 0 ? `, and ${more} more` : '');
}

function narrateEnd({ replayer, tree }: CallExplorer): Narration {
  const { ending } = replayer.recording;
  if (ending.cause === 'exception' && replayer.recording.logLimit !== 'length')
    return { headline: 'Error', sentence: ending.error ?? '', stepKind: 'rejected' };
  if (ending.cause === 'undefined')
    return { headline: 'Unpredictable', sentence: ending.error ?? '', stepKind: 'rejected' };
  if (tree.isCutShort)
    return {
      headline: 'End of the recording',
      sentence: 'The program went on from here, but no more was recorded.',
    };
  return ending.cause === 'finished'
    ? {
        headline: 'End',
        sentence: 'The program has finished. Press Play, or step through it from the start.',
      }
    : { headline: 'Stopped', sentence: 'The program was stopped here.', stepKind: 'rejected' };
}

/** Says what happens at the playhead. `before` and `state` are the states at its previous moment and now. */
export function narrateCall(
  explorer: CallExplorer,
  before: ProgramState,
  state: ProgramState,
): Narration {
  const { replayer, presenter, moment } = explorer;
  const { recording, timeline } = replayer;
  const { language, source, output } = recording;
  if (explorer.isAtLastStep) return narrateEnd(explorer);
  if (moment < 0) return { headline: 'Start', sentence: 'The program has not run yet.' };

  const [kind, callId] = [timeline.moments.kind[moment], timeline.moments.callId[moment]];
  const line = nameLine(source, timeline.moments.line[moment]);
  const name = (id: number) => (id ? asCode(presenter.formatCall(id)) : 'The program');
  const result = isExit(kind) ? replayer.getResult(moment) : undefined;
  const value =
    result === undefined ? '' : ` ${asValue(formatValue(result, state.heap, language))}`;
  const { firstLine = 1, lastLine = Infinity } = callId ? replayer.getFunction(callId) : {};
  const body = source
    .split('\n')
    .slice(firstLine - 1, lastLine)
    .join('\n');
  const listChangesSince = (earlier: ProgramState) =>
    listChanges(earlier, state, language, (variable) => matches(body, patternFor(variable)));
  switch (kind) {
    case MomentKind.call:
      return {
        headline: 'Call',
        sentence: `${name(state.stack.at(-2)!.callId)} calls ${name(callId)}.`,
        stepKind: 'placed',
      };
    case MomentKind.return: {
      const changes = listChangesSince(before);
      const left = changes.length
        ? `It leaves changed: ${describeChanges(changes)}.`
        : 'It leaves nothing changed.';
      return {
        headline: 'Return',
        sentence: `${name(callId)} returns${value}. ${left}`,
        stepKind: 'undone',
      };
    }
    case MomentKind.throw:
      return {
        headline: 'Exception',
        sentence: `${name(callId)} ends with${value || ' an exception'}.`,
        stepKind: 'rejected',
      };
    case MomentKind.yield:
      return {
        headline: 'Pause',
        sentence: `${name(callId)} ${value ? `yields${value}, and ` : ''}waits.`,
        stepKind: 'undone',
      };
    case MomentKind.resume:
      return { headline: 'Resume', sentence: `${name(callId)} goes on.`, stepKind: 'placed' };
  }
  const lineBefore = explorer.previousMoment === moment - 1 ? before : replayer.stateAt(moment - 1);
  const changes = listChangesSince(lineBefore);
  const printed = output
    .slice(lineBefore.printed, Math.min(state.printed, lineBefore.printed + 200))
    .trim();
  const badIndex = timeline.badIndices.find((bad) => bad.moment === moment);
  const fails =
    timeline.moments.kind[moment + 1] === MomentKind.throw ||
    (moment + 1 === timeline.moments.kind.length && recording.ending.cause === 'exception');
  const sentences = [
    changes.length && `It changes ${describeChanges(changes)}.`,
    printed && `It prints ${quoteLine(printed)}.`,
    badIndex
      ? `It uses an index that is out of bounds for ${asCode(badIndex.name)}.`
      : fails && 'It fails with an error.',
  ].filter(Boolean);
  return {
    headline: capitalise(line),
    sentence: sentences.join(' ') || 'It runs, and changes nothing.',
    stepKind: badIndex || fails ? 'rejected' : printed ? 'solution' : 'checking',
  };
}

/** Says which parts of a long run cannot be shown. */
export function listRecordingNotes(explorer: CallExplorer): string[] {
  const { replayer, tree } = explorer;
  const linesEnd = replayer.timeline.omitted.get('lines');
  const { logLimit } = replayer.recording;
  const reason =
    logLimit === 'unreadable'
      ? 'a variable holds a broken pointer'
      : `the run is too ${logLimit === 'depth' ? 'deep' : 'long'}`;
  return [
    tree.isCutShort &&
      `The recording stops after ${formatInteger(tree.nodes.callId.length - 1)} calls, because ${reason}.`,
    linesEnd !== undefined &&
      !tree.isCutShort &&
      `After step ${formatInteger(explorer.toPosition(linesEnd).step)} the recording has each call and return, but not each line.`,
  ].filter((note) => note !== false);
}
