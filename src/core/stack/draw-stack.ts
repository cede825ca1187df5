import type { Notation } from '../../problems/queens/notation.ts';
import { squaresOfQueens } from '../../problems/queens/rules/board.ts';
import type { QueensSearch } from '../../problems/queens/rules/search.ts';
import type { CallRow } from '../../problems/queens/sentences/calls.ts';
import { callText } from '../../problems/queens/listings/write-listing.ts';
import type { Slot } from '../../problems/queens/frame.ts';
import { drawSmallBoard } from '../../problems/queens/drawing/small-board.ts';
import type { Palette } from '../drawing/palette.ts';
import { repeat, type Pen, type Point } from '../drawing/pen.ts';
import { SKIPPED, SYMBOLS, type Symbol } from '../drawing/symbols.ts';
import { clamp } from '../tree/viewport.ts';

// The stack is drawn in the units of the symbols, in which its code has type of this size.
export const CALL_TYPE = 12;
const SLOT = 16;
/** The side of a call's own copy of the board. */
const COPY = 42;
const GAP = 7;
/** The least room for a row's words, and the room at which they also say where its loop stands. */
const [LEAST_WORDS, ROOMY_WORDS] = [90, 138];
/** In a narrower slot a symbol is a smudge, and a bar of its colour reads better. */
const NARROWEST_SYMBOL = 10;

const SLOTS: Record<Exclude<Slot, 'excluded'>, Symbol & { barHeight: number }> = {
  untried: {
    colour: 'control',
    filled: true,
    path: (path, x, y) => path.circle(x, y, 1.2),
    barHeight: 1.5,
  },
  rejected: { ...SYMBOLS.attacked, barHeight: 4 },
  option: { ...SYMBOLS.checking, barHeight: 6 },
  queen: { ...SYMBOLS.placed, barHeight: 13 },
  done: { ...SYMBOLS.undone, barHeight: 8 },
  skipped: { ...SKIPPED, barHeight: 6 },
};

export const rowHeightOf = (copies: boolean): number => (copies ? 3 * SLOT : SLOT);

export interface CallsStyle {
  search: QueensSearch;
  notation: Notation;
  palette: Palette;
  /** Whether each call has its own copy of the board, which is shown in place of its slots. */
  copies: boolean;
  width: number;
  /** Of the first row. Negative once it is scrolled. */
  top: number;
  wordsType: number;
}

/** A row for each call: how it reads in code, where each column stands in its loop, and its words. */
export function drawCalls(pen: Pen, rows: readonly CallRow[], style: CallsStyle): void {
  const { search, notation, palette, copies, width, top, wordsType: size } = style;
  const height = rowHeightOf(copies);
  const middleOf = (depth: number) => top + (depth + 0.5) * height;
  const left = Math.round((callText(search, search.n, notation).length * 0.6 + 1.6) * CALL_TYPE);
  const pitch = clamp((width - left - LEAST_WORDS) / search.n, 2, SLOT);
  const wordsLeft = left + (copies ? COPY : pitch * search.n) + GAP;
  const running = rows.findLastIndex(({ frame }) => frame);

  if (!copies) drawSlots(pen, rows, left, pitch, middleOf, palette);
  pen.shape({ fill: palette.placed }, (path) => path.rect(0, top + running * height, 3, height));
  // Code and words are drawn apart, since each change of font is slow.
  rows.forEach(({ call, frame }, depth) => {
    const fill = palette[!frame ? 'muted' : depth === running ? 'placed' : 'ink'];
    pen.text(call, 11, middleOf(depth), { size: CALL_TYPE, fill, bold: true, code: true });
  });
  rows.forEach(({ frame, list, row, position, note, isReturning }, depth) => {
    let y = middleOf(depth);
    if (copies && frame) {
      const board = { queens: squaresOfQueens(frame.queens), blocked: search.blocked };
      const grid = { left, top: y - COPY / 2, cell: COPY / search.n };
      drawSmallBoard(pen, board, grid, notation, palette);
    }
    if (list) {
      pen.text(list, wordsLeft, y - SLOT / 2, { size, fill: palette.ink });
      y += SLOT / 2;
    }
    const words = note ?? (width - wordsLeft > ROOMY_WORDS ? row + position : row);
    const fill = palette[isReturning ? 'placed' : note && frame ? 'ink' : 'muted'];
    pen.text(words, frame ? wordsLeft : left, y, { size, fill, bold: isReturning });
  });
}

function drawSlots(
  pen: Pen,
  rows: readonly CallRow[],
  left: number,
  pitch: number,
  middleOf: (depth: number) => number,
  palette: Palette,
): void {
  const loops = rows.flatMap(({ frame }) => (frame?.row === undefined ? [] : frame));
  const hasSymbols = pitch >= NARROWEST_SYMBOL;
  const places: Partial<Record<Slot, Point[]>> = {};
  loops.forEach(({ slots, col }, depth) => {
    const y = middleOf(depth);
    const box = (x: number, width: number) => [x, y - SLOT / 2 + 1, width, SLOT - 2] as const;
    pen.shape({ fill: palette.ground }, (path) => path.rect(...box(left, slots.length * pitch)));
    if (col !== undefined && hasSymbols)
      pen.shape({ fill: palette.panel, stroke: palette.control }, (path) =>
        path.rect(...box(left + col * pitch + 0.5, pitch - 1)),
      );
    slots.forEach((slot, at) => (places[slot] ??= []).push([left + (at + 0.5) * pitch, y]));
  });

  for (const [slot, { colour, filled, path: outline, barHeight }] of Object.entries(SLOTS)) {
    const some = places[slot as Slot] ?? [];
    const ink = filled ? { fill: palette[colour] } : { stroke: palette[colour], width: 1.2 };
    if (hasSymbols) repeat(pen, ink, outline, SLOT, some);
    else
      pen.shape({ fill: palette[colour] }, (path) => {
        for (const [x, y] of some)
          path.rect(x - pitch * 0.35, y - barHeight / 2, pitch * 0.7, barHeight);
      });
  }
}
