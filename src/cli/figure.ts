import type { Figure } from '../core/figures/figure.ts';
import { createResultFigure } from '../core/figures/result-figure.ts';
import { toSvg } from '../core/figures/svg.ts';
import { toTikz } from '../core/figures/tikz.ts';
import { fitsFigure, MAX_FIGURE_NODES, createTreeFigure } from '../core/figures/tree-figure.ts';
import { createPrintFrame } from '../core/figures/tree-frame.ts';
import { isLocalSearch, type Search } from '../core/search.ts';
import { formatInteger } from '../core/text/format.ts';
import type { Trace } from '../core/trace/trace.ts';
import { maxCollapseDepth } from '../core/tree/collapsed.ts';
import { stepsPerNode } from '../core/tree/layout.ts';
import { createLens } from '../core/tree/lens.ts';
import { UserError } from '../core/user-error.ts';
import { createConflictsFigure } from '../problems/queens/drawing/conflicts-plot.ts';
import { isQueensTrace } from '../problems/queens/state-space.ts';
import { extendTrace } from './counting.ts';
import { readRequest, type Request, type SearchFlags } from './input.ts';
import { write } from './output.ts';

/** A tree with this many steps is far too large to have every node drawn. */
const TOO_MANY_STEPS = 1e6;

interface FigureFlags extends SearchFlags {
  /** `board` and `state` mean the same. */
  of: 'board' | 'state' | 'tree';
  format: 'svg' | 'tikz';
  step?: number;
  from: number;
  to?: number;
  /** True to enlarge the part of the tree around `step`. */
  lens?: boolean;
  /** If this is set, only this many levels of the tree are drawn. */
  levels?: number;
}

/** Draws the state, such as the board, at `--step` or else at the first solution. */
async function drawState(request: Request, { step }: FigureFlags): Promise<Figure> {
  const { problem, search, conventions } = request;
  const searchToDraw: Search = step === undefined ? { ...search, goal: 'first' } : search;
  // Counting one step further tells whether this step is the last.
  const trace = await extendTrace(problem.openTrace(searchToDraw), request, (step ?? Infinity) + 1);
  const snapshot = trace.at(step ?? trace.total!);
  // The last step has usually undone every move, so the search's result is drawn in its place.
  const showsResult =
    snapshot.step === trace.total && !isLocalSearch(search) && snapshot.event?.type !== 'solution';
  const presenter = problem.createPresenter(searchToDraw, conventions);
  return showsResult ? createResultFigure(trace, presenter) : presenter.stateFigure(snapshot);
}

/**
 * Returns the largest `to` for which the steps `from` to `to` fit in one figure, by binary search.
 * `tooFar` is a step that is known not to fit.
 */
function findLastStepThatFits(trace: Trace, from: number, tooFar: number): number {
  let fits = from;
  while (tooFar - fits > 1) {
    const to = Math.floor((fits + tooFar) / 2);
    if (fitsFigure(trace, { from, to })) fits = to;
    else tooFar = to;
  }
  return fits;
}

async function drawTree(request: Request, flags: FigureFlags): Promise<Figure> {
  const { problem, search, presenter } = request;
  const trace = problem.openTrace(search);
  const { from, levels } = flags;
  if (isLocalSearch(search) && isQueensTrace(trace)) {
    if (from || flags.lens || flags.to !== undefined || levels !== undefined)
      throw new UserError(
        'A local search has no tree, so it takes no --from, --to, --lens or --levels.',
      );
    await extendTrace(trace, request);
    return createConflictsFigure(trace, trace.at(flags.step ?? trace.total!).step, trace.total!);
  }
  const everyNode = !flags.lens && !levels;
  // With no --to, counting stops once the tree is plainly too large to have every node drawn.
  const furthest = Math.max(
    flags.to ?? (everyNode ? from + TOO_MANY_STEPS : Infinity),
    flags.step ?? 0,
  );
  await extendTrace(trace, request, furthest);
  const to = flags.to ?? trace.lastKnownStep;
  // `at` throws a `UserError` if the search has no such step.
  for (const step of [from, to]) trace.at(step);
  if (from && from >= to)
    throw new UserError(`--from (${from}) must be less than the last step drawn (${to}).`);
  if (everyNode && !fitsFigure(trace, { from, to })) {
    const part = `--from ${from} --to ${findLastStepThatFits(trace, from, to)}`;
    // The message gives no node count, since a tree this large may not have been counted to its
    // end.
    throw new UserError(
      `A tree figure is limited to ${formatInteger(MAX_FIGURE_NODES)} nodes, and this one has more. Use --lens or --levels, or draw a part of it, such as ${part}.`,
    );
  }
  if (levels && levels < trace.height && levels > maxCollapseDepth(trace))
    throw new UserError(
      `Level ${maxCollapseDepth(trace) + 1} of this tree has too many nodes to draw. Use --levels ${maxCollapseDepth(trace)} or less.`,
    );
  const step = flags.step ?? to;
  const lens = flags.lens ? createLens(step, stepsPerNode(trace)) : undefined;
  const frame = createPrintFrame(trace, { from, to }, { collapseAfter: levels });
  return createTreeFigure(trace, presenter, {
    step,
    frame,
    lens,
    collapseAfter: levels,
    everyNode,
  });
}

/** Runs `queenscope figure`, which prints a state or the search tree as SVG or TikZ. */
export async function figure(size: string | undefined, flags: FigureFlags): Promise<void> {
  const draw = flags.of === 'tree' ? drawTree : drawState;
  const format = flags.format === 'svg' ? toSvg : toTikz;
  await write(format(await draw(await readRequest(size, flags), flags)));
}
