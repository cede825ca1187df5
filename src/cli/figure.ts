import type { Notation } from '../problems/queens/notation.ts';
import { formatInteger } from '../core/text/format.ts';
import { treeHeight } from '../core/counters.ts';
import { UserError } from '../core/user-error.ts';
import type { QueensSearch } from '../problems/queens/rules/search.ts';
import { conflictsFigure } from '../problems/queens/drawing/conflicts-plot.ts';
import { momentFigure } from '../problems/queens/drawing/step-figure.ts';
import { resultFigure } from '../core/figures/result-figure.ts';
import { toSvg } from '../core/figures/svg.ts';
import { toTikz } from '../core/figures/tikz.ts';
import { fitsFigure, MAX_FIGURE_NODES, treeFigure } from '../core/figures/tree-figure.ts';
import { frameOnPaper } from '../core/figures/tree-frame.ts';
import { deepestCut } from '../core/tree/cuts.ts';
import { stepsPerNode } from '../core/tree/layout.ts';
import { lensAt } from '../core/tree/lens.ts';
import { isLocalSearch } from '../problems/queens/strategies/index.ts';
import { openTrace } from '../problems/open-trace.ts';
import type { Trace } from '../core/trace/trace.ts';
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

async function board(search: QueensSearch, notation: Notation, { step }: FigureFlags) {
  const watched: QueensSearch = step === undefined ? { ...search, goal: 'first' } : search;
  // Counting one step further tells whether this step is the last.
  const trace = await grow(openTrace(watched), notation, (step ?? Infinity) + 1);
  const snapshot = trace.at(step ?? trace.total!);
  const showsResult =
    snapshot.step === trace.total && !isLocalSearch(search) && snapshot.event?.type !== 'solution';
  return showsResult ? resultFigure(trace, notation) : momentFigure(trace, notation, snapshot.step);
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

async function tree(search: QueensSearch, notation: Notation, flags: FigureFlags) {
  const { from, levels } = flags;
  if (isLocalSearch(search)) {
    if (from || flags.lens || (flags.to ?? levels) !== undefined)
      throw new UserError(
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
    throw new UserError(`--from (${from}) must be less than the last step drawn (${to}).`);
  if (everyNode && !fitsFigure(trace, { from, to })) {
    const part = `--from ${from} --to ${lastStepThatFits(trace, from, to)}`;
    // It gives no count, since a tree this large may not have been counted to its end.
    throw new UserError(
      `A tree figure is limited to ${formatInteger(MAX_FIGURE_NODES)} nodes, and this one has more. Use --lens or --levels, or draw a part of it, such as ${part}.`,
    );
  }
  if (levels && levels < treeHeight(search) && levels > deepestCut(trace))
    throw new UserError(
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
