import type { Notation } from '../notation/notation.ts';
import { whole } from '../notation/numbers.ts';
import { treeHeight } from '../puzzle/counters.ts';
import { Refusal } from '../puzzle/refusal.ts';
import type { Search } from '../puzzle/search.ts';
import { conflictsFigure } from '../render/charts/conflicts-plot.ts';
import { momentFigure } from '../render/figures/moment-figure.ts';
import { resultFigure } from '../render/figures/result-figure.ts';
import { toSvg } from '../render/figures/svg.ts';
import { toTikz } from '../render/figures/tikz.ts';
import { fitsFigure, MAX_FIGURE_NODES, treeFigure } from '../render/figures/tree-figure.ts';
import { frameOnPaper } from '../render/figures/tree-frame.ts';
import { deepestCut } from '../render/tree/cuts.ts';
import { stepsPerNode } from '../render/tree/layout.ts';
import { lensAt } from '../render/tree/lens.ts';
import { isLocalSearch } from '../solvers/index.ts';
import { openTrace } from '../trace/open-trace.ts';
import type { Trace } from '../trace/trace.ts';
import { grow } from './counting.ts';
import { readSearch, type SearchFlags } from './input.ts';
import { write } from './output.ts';

interface FigureFlags extends SearchFlags {
  of: 'board' | 'tree';
  format: 'svg' | 'tikz';
  step?: number;
  from: number;
  to?: number;
  lens?: boolean;
  levels?: number;
}

async function board(search: Search, notation: Notation, { step }: FigureFlags) {
  const watched: Search = step === undefined ? { ...search, goal: 'first' } : search;
  // Counting one step further tells whether this step is the last.
  const trace = await grow(openTrace(watched), notation, (step ?? Infinity) + 1);
  const moment = trace.at(step ?? trace.total!);
  const showsResult =
    moment.step === trace.total && !isLocalSearch(search) && moment.event?.type !== 'solution';
  return showsResult ? resultFigure(trace, notation) : momentFigure(trace, notation, moment.step);
}

/** The end of the longest stretch from `from` that a figure can hold, given that `tooFar` is not. */
function lastStepThatFits(trace: Trace, from: number, tooFar: number): number {
  let fits = from;
  while (tooFar - fits > 1) {
    const to = Math.floor((fits + tooFar) / 2);
    if (fitsFigure(trace, { from, to })) fits = to;
    else tooFar = to;
  }
  return fits;
}

async function tree(search: Search, notation: Notation, flags: FigureFlags) {
  const { from, levels } = flags;
  if (isLocalSearch(search)) {
    if (from || flags.lens || (flags.to ?? levels) !== undefined)
      throw new Refusal(
        'A local search has no tree, so it takes no --from, --to, --lens or --levels.',
      );
    const trace = await grow(openTrace(search), notation);
    return conflictsFigure(trace, trace.at(flags.step ?? trace.total!).step, trace.total!);
  }
  const everyNode = !flags.lens && !levels;
  // With no --to, counting stops once the tree is plainly too large to have every node drawn.
  const furthest = Math.max(flags.to ?? (everyNode ? from + 1e6 : Infinity), flags.step ?? 0);
  const trace = await grow(openTrace(search), notation, furthest);
  const to = flags.to ?? trace.lastKnownStep;
  for (const step of [from, to]) trace.at(step);
  if (from && from >= to)
    throw new Refusal(`--from (${from}) must be less than the last step drawn (${to}).`);
  if (everyNode && !fitsFigure(trace, { from, to })) {
    const part = `--from ${from} --to ${lastStepThatFits(trace, from, to)}`;
    // It gives no count, since a tree this large may not have been counted to its end.
    throw new Refusal(
      `A tree figure is limited to ${whole(MAX_FIGURE_NODES)} nodes, and this one has more. Use --lens or --levels, or draw a part of it, such as ${part}.`,
    );
  }
  if (levels && levels < treeHeight(search) && levels > deepestCut(trace))
    throw new Refusal(
      `Level ${deepestCut(trace) + 1} of this tree has too many nodes to draw. Use --levels ${deepestCut(trace)} or less.`,
    );
  const step = flags.step ?? to;
  const lens = flags.lens ? lensAt(step, stepsPerNode(trace)) : undefined;
  const frame = frameOnPaper(trace, { from, to }, { cutAfter: levels });
  return treeFigure(trace, notation, { step, frame, lens, cutAfter: levels, everyNode });
}

export async function figure(size: string | undefined, flags: FigureFlags): Promise<void> {
  const { search, notation } = await readSearch(size, flags);
  const drawn = await { board, tree }[flags.of](search, notation, flags);
  await write({ svg: toSvg, tikz: toTikz }[flags.format](drawn));
}
