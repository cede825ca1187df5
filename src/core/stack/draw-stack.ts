import { max } from 'd3-array';
import type { Palette } from '../drawing/palette.ts';
import { drawRepeated, type Pen, type Point } from '../drawing/pen.ts';
import { SKIPPED, type Symbol } from '../drawing/symbols.ts';
import type { Presenter } from '../presenter.ts';
import { clamp } from '../tree/viewport.ts';
import type { CallRow, ValueStatus } from './call-rows.ts';

// The stack is drawn in the same units as the symbols. These are its measures in those units.
export const CALL_FONT_SIZE = 12;
/** A slot is the box that stands for one value of a call's loop. */
const SLOT_SIDE = 16;
const THUMBNAIL_SIDE = 42;
const GAP = 7;
/** A row's description needs the first width. With the second, it also says where the loop is. */
const [MIN_WORDS_WIDTH, FULL_WORDS_WIDTH] = [90, 138];
/** A symbol in a narrower slot cannot be recognised, so a bar of its colour is drawn. */
const MIN_SYMBOL_WIDTH = 10;

const UNTRIED: Symbol = {
  colour: 'control',
  filled: true,
  path: (path, x, y) => path.circle(x, y, 1.2),
};

/**
 * Each status of a value has a symbol, and the height of the bar that replaces it in a narrow slot.
 */
const slotStyles = ({ symbols }: Presenter): [ValueStatus, Symbol, barHeight: number][] => [
  ['untried', UNTRIED, 1.5],
  ['rejected', symbols.rejected, 4],
  ['candidate', symbols.checking, 6],
  ['placed', symbols.placed, 13],
  ['done', symbols.undone, 8],
  ['skipped', SKIPPED, 6],
];

/** Rows are taller if each call has its own copy of the state to show. */
export const stackRowHeight = (rows: readonly CallRow[]): number =>
  rows[0].copy ? 3 * SLOT_SIDE : SLOT_SIDE;

export interface StackStyle {
  presenter: Presenter;
  palette: Palette;
  /** The depth of the deepest possible call. */
  maxDepth: number;
  width: number;
  height: number;
  /** The top of the first row. It is negative once the stack is scrolled. */
  top: number;
  fontSize: number;
}

/** Draws a row for each call in view: the call as code, the progress of its loop, and a few words. */
export function drawStack(pen: Pen, rows: readonly CallRow[], style: StackStyle): void {
  const { presenter, palette, maxDepth, width, height, top, fontSize: size } = style;
  const { branching, start } = presenter.space;
  const rowHeight = stackRowHeight(rows);
  const running = rows.findLastIndex(({ isOpen }) => isOpen);
  const shown = rows
    .map((row, depth) => ({ ...row, depth, y: top + (depth + 0.5) * rowHeight }))
    .filter(({ y }) => y > -rowHeight && y < height + rowHeight);

  // There is room for the deepest call from the start, so that the columns do not move.
  const calls = [
    presenter.formatCall({ depth: maxDepth, state: start }),
    ...shown.map(({ call }) => call),
  ];
  // A monospace character is 0.6 font sizes wide, and the margins take 1.6.
  const left = Math.round((max(calls, ({ length }) => length)! * 0.6 + 1.6) * CALL_FONT_SIZE);
  const slotWidth = clamp((width - left - MIN_WORDS_WIDTH) / branching, 2, SLOT_SIDE);
  const wordsLeft = left + (rows[0].copy ? THUMBNAIL_SIDE : slotWidth * branching) + GAP;

  if (!rows[0].copy) drawLoops(pen, shown, left, slotWidth, style);
  // A bar marks the call that is running.
  pen.shape({ fill: palette.placed }, (path) =>
    path.rect(0, top + running * rowHeight, 3, rowHeight),
  );

  // All the code is drawn before all the words, since each change of font is slow.
  for (const { call, isOpen, depth, y } of shown) {
    const fill = palette[!isOpen ? 'muted' : depth === running ? 'placed' : 'ink'];
    pen.text(call, 11, y, { size: CALL_FONT_SIZE, fill, bold: true, code: true });
  }
  for (const { isOpen, copy, local, task, position, note, isReturning, y } of shown) {
    const { thumbnail } = presenter;
    if (copy && thumbnail)
      thumbnail.draw(
        pen,
        copy,
        { left, top: y - THUMBNAIL_SIDE / 2, cell: THUMBNAIL_SIDE / thumbnail.cells },
        palette,
      );
    if (local) pen.text(local, wordsLeft, y - SLOT_SIDE / 2, { size, fill: palette.ink });
    const words = note ?? (width - wordsLeft > FULL_WORDS_WIDTH ? task + position : task);
    const fill = palette[isReturning ? 'placed' : note && isOpen ? 'ink' : 'muted'];
    pen.text(words, isOpen ? wordsLeft : left, local ? y + SLOT_SIDE / 2 : y, {
      size,
      fill,
      bold: isReturning,
    });
  }
}

/** Draws each loop as a row of slots, one for each value. */
function drawLoops(
  pen: Pen,
  rows: readonly (CallRow & { y: number })[],
  left: number,
  slotWidth: number,
  { presenter, palette }: StackStyle,
): void {
  const hasSymbols = slotWidth >= MIN_SYMBOL_WIDTH;
  const places: Partial<Record<ValueStatus, Point[]>> = {};

  for (const { loop, y } of rows) {
    if (!loop) continue;
    const { slots, value } = loop;
    const box = (x: number, width: number) =>
      [x, y - SLOT_SIDE / 2 + 1, width, SLOT_SIDE - 2] as const;
    pen.shape({ fill: palette.background }, (path) =>
      path.rect(...box(left, slots.length * slotWidth)),
    );
    if (value !== undefined && hasSymbols)
      pen.shape({ fill: palette.panel, stroke: palette.control }, (path) =>
        path.rect(...box(left + value * slotWidth + 0.5, slotWidth - 1)),
      );
    slots.forEach((slot, at) => (places[slot] ??= []).push([left + (at + 0.5) * slotWidth, y]));
  }

  for (const [slot, { colour, filled, path: outline }, barHeight] of slotStyles(presenter)) {
    const points = places[slot] ?? [];
    const shapeStyle = filled ? { fill: palette[colour] } : { stroke: palette[colour], width: 1.2 };
    if (hasSymbols) drawRepeated(pen, shapeStyle, outline, SLOT_SIDE, points);
    else
      pen.shape({ fill: palette[colour] }, (path) => {
        for (const [x, y] of points)
          path.rect(x - slotWidth * 0.35, y - barHeight / 2, slotWidth * 0.7, barHeight);
      });
  }
}
