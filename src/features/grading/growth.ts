import { least } from 'd3-array';
import { formatInteger } from '../../core/text/format.ts';
import { measure } from './hints/history.ts';
import type { CallTree } from './recording/call-tree.ts';
import type { Replayer } from './recording/replayer.ts';

/** The suggested size should make a tree of about this many calls at most. */
const READABLE_CALLS = 2500;
/** A number in the program is taken for its size only if it is within this factor of the tree's depth. */
const MAX_SIZE_TO_DEPTH = 3;

/** The program with a smaller size, in its input or in its text. */
export interface SmallerRun {
  from: number;
  to: number;
  change: { input: string } | { text: string };
}

/** How the work of a run that is too long grows with its depth. */
export interface Growth {
  sentence: string;
  smaller?: SmallerRun;
}

/** Returns the number of calls in the largest finished subtree of each height, from 0. */
function measureSubtrees({ nodes }: CallTree, { timeline }: Replayer): number[] {
  const sizes = new Uint32Array(nodes.parent.length).fill(1);
  const heights = new Uint16Array(nodes.parent.length);
  const largest: number[] = [];
  // Each node comes after its parent, so this visits children first.
  for (let node = sizes.length - 1; node > 0; node--) {
    const [parent, callId, height] = [nodes.parent[node], nodes.callId[node], heights[node]];
    sizes[parent] += sizes[node];
    heights[parent] = Math.max(heights[parent], height + 1);
    if (timeline.calls.end[callId] && timeline.recursive.has(timeline.calls.functionId[callId]))
      largest[height] = Math.max(largest[height] ?? 0, sizes[node]);
  }
  return largest;
}

/** Finds the number that sets the size of the run, and scales it by `share`. */
function suggestSmallerRun(
  replayer: Replayer,
  { depth }: CallTree,
  share: number,
): SmallerRun | undefined {
  const { recording, timeline } = replayer;
  const { source, input, ending } = recording;
  const firstCall = timeline.calls.functionId.findIndex(
    (id, callId) => callId > 0 && timeline.recursive.has(id),
  );
  const state = replayer.stateAt(timeline.calls.start[firstCall]);
  const sizes = state.stack.flatMap(({ values }) =>
    values.flatMap((value) => measure(value, state) ?? []),
  );
  const bodies = timeline.functions.filter(({ id }) => timeline.recursive.has(id));
  const isOutsideRecursion = (offset: number) => {
    const line = source.slice(0, offset).split('\n').length;
    return !bodies.some(({ firstLine, lastLine }) => line >= firstLine && line <= lastLine);
  };
  const usesInput = ending.hasReadInput || ending.called;
  const text = usesInput ? input : source;
  // A comment is skipped, and so is a number in a list, which is data and not a size.
  const candidates = [...text.matchAll(/(?:#|\/\/).*|\[.*?\]|(?<![\w.])(\d+)(?![\w.])/g)].filter(
    ({ 1: digits, index }) =>
      digits && sizes.includes(Number(digits)) && (usesInput || isOutsideRecursion(index)),
  );
  const distance = ({ 1: digits }: RegExpExecArray) => Math.abs(Math.log(Number(digits) / depth));
  const found = least(candidates, distance);
  if (!found || distance(found) > Math.log(MAX_SIZE_TO_DEPTH)) return undefined;
  const from = Number(found[1]);
  const to = Math.max(1, Math.min(from - 1, Math.round(from * share)));
  const changed = text.slice(0, found.index) + to + text.slice(found.index + found[1].length);
  return { from, to, change: usesInput ? { input: changed } : { text: changed } };
}

/** Measures the growth on the calls that did finish. Returns undefined unless the run was too long. */
export function findGrowth(replayer: Replayer, tree: CallTree): Growth | undefined {
  const { ending, logLimit } = replayer.recording;
  if (logLimit ? logLimit !== 'length' : ending.cause !== 'time') return undefined;
  const largest = measureSubtrees(tree, replayer);
  const high = largest.indexOf(Math.max(...largest.filter(Boolean)));
  const low = largest.findLastIndex((size, height) => size && height <= high / 2);
  if (low < 1 || largest[high] < READABLE_CALLS) return undefined;
  const factor = (largest[high] / largest[low]) ** (1 / (high - low));
  const readable = largest.findIndex((size) => size > READABLE_CALLS);
  return {
    sentence: `Each level multiplies the work by about ${factor.toFixed(factor < 1.2 ? 2 : 1)}: ${low + 1} levels take up to ${formatInteger(largest[low])} calls, and ${high + 1} levels take ${formatInteger(largest[high])}.`,
    smaller: suggestSmallerRun(replayer, tree, readable / tree.depth),
  };
}
