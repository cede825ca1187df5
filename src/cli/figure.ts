import type { Notation } from '../notation/notation.ts';
import { Refusal } from '../puzzle/refusal.ts';
import type { Search } from '../puzzle/search.ts';
import { momentFigure } from '../render/figures/moment-figure.ts';
import { toSvg } from '../render/figures/svg.ts';
import { toTikz } from '../render/figures/tikz.ts';
import { fitsFigure, TOO_MANY_NODES, treeFigure } from '../render/figures/tree-figure.ts';
import { frameOnPaper } from '../render/figures/tree-frame.ts';
import type { Trace } from '../trace/trace.ts';
import { openTrace } from '../trace/open-trace.ts';
import { grow } from './counting.ts';
import { readSearch, type SearchFlags } from './input.ts';
import { write } from './output.ts';

interface FigureFlags extends SearchFlags {
  of: 'board' | 'tree';
  format: 'svg' | 'tikz';
  step?: number;
  from: number;
  to?: number;
}

async function board(search: Search, notation: Notation, { step }: FigureFlags) {
  const watched: Search = step === undefined ? { ...search, goal: 'first' } : search;
  const trace = await grow(openTrace(watched), notation, step);
  return momentFigure(trace, notation, step ?? trace.total!);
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
  const { from } = flags;
  // With no --to, counting stops once the tree is plainly too large for a figure.
  const furthest = Math.max(flags.to ?? from + 1e6, flags.step ?? 0);
  const trace = await grow(openTrace(search), notation, furthest);
  const to = flags.to ?? trace.lastKnownStep;
  for (const step of [from, to]) trace.at(step);
  if (from && from >= to)
    throw new Refusal(`--from (${from}) must be less than the last step drawn (${to}).`);
  if (!fitsFigure(trace, { from, to })) {
    const part = `--from ${from} --to ${lastStepThatFits(trace, from, to)}`;
    throw new Refusal(`${TOO_MANY_NODES} Draw a part of it, such as ${part}.`);
  }
  const frame = frameOnPaper(search, { from, to });
  return treeFigure(trace, notation, { step: flags.step ?? to, frame });
}

export async function figure(size: string | undefined, flags: FigureFlags): Promise<void> {
  const { search, notation } = await readSearch(size, flags);
  const drawn = await { board, tree }[flags.of](search, notation, flags);
  await write({ svg: toSvg, tikz: toTikz }[flags.format](drawn));
}
