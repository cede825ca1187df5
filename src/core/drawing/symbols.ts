import type { StepKind, Palette } from './palette.ts';
import { arrowPath, cross, diamond, type PathBuilder } from './pen.ts';

/**
 * A small icon, as used in legends and in the call stack. It is unrelated to JavaScript's `Symbol`.
 */
export interface Symbol {
  colour: keyof Palette;
  filled?: boolean;
  faint?: boolean;
  /** Draws the symbol, about 12 pixels wide, centred on a point. */
  path: (path: PathBuilder, x: number, y: number) => void;
}

export type LegendEntry = Symbol & { label: string };

/** Draws two chevrons, as on a skip button. They mark a value that was never tried. */
export function skipPath(path: PathBuilder, x: number, y: number, size: number): void {
  for (const left of [x - size * 0.85, x + size * 0.1]) {
    path.move(left, y - size * 0.8);
    path.line(left + size * 0.75, y);
    path.line(left, y + size * 0.8);
  }
}

export const SKIPPED: Symbol = { colour: 'undone', path: (path, x, y) => skipPath(path, x, y, 4) };

export const JUMP: Symbol = {
  colour: 'undone',
  path: (path, x, y) =>
    arrowPath(
      path,
      [
        [x - 3, y + 5],
        [x + 7, y + 5],
        [x + 7, y - 3],
        [x - 4, y - 3],
      ],
      3.5,
    ),
};

/** Each kind of step has its own shape, so that none depends on colour alone. */
export const SYMBOLS: Record<StepKind, Symbol> = {
  checking: { colour: 'checking', path: (path, x, y) => path.circle(x, y, 3.8) },
  rejected: { colour: 'rejected', path: (path, x, y) => cross(path, x, y, 3.2) },
  placed: {
    colour: 'placed',
    filled: true,
    path: (path, x, y) => path.rect(x - 4, y - 4, 8, 8),
  },
  undone: { colour: 'undone', path: (path, x, y) => path.rect(x - 3.6, y - 3.6, 7.2, 7.2) },
  solution: { colour: 'solution', filled: true, path: (path, x, y) => diamond(path, x, y, 5.2) },
};
