import type { Step } from './queens/rules/events.ts';

/** What happened, as opposed to why. A program may compare these events whole, so none is added unasked. */
const PLAIN_FIELDS =
  'step type number queens row col safe reason by pair tested removed emptied skipped arc from counts conflicts moves'.split(
    ' ',
  );

/** Several times as quick as `structuredClone`, which would take most of a stream's time. */
function copyOf(data: unknown): unknown {
  if (typeof data !== 'object' || !data) return data;
  return Array.isArray(data) ? data.map(copyOf) : pick(data, Object.keys(data));
}

function pick(data: object, keys: string[]): object {
  const picked: Record<string, unknown> = {};
  for (const key of keys) if (key in data) picked[key] = copyOf(data[key as never]);
  return picked;
}

/** An event as the API and `trace --json` give it. It shares nothing with the trace. */
export const published = (event: Step, withFacts = false): Step =>
  (withFacts ? copyOf(event) : pick(event, PLAIN_FIELDS)) as Step;
