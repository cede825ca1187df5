<script lang="ts">
  import type { Notation } from '../../problems/queens/notation.ts';
  import { squaresOfQueens, type Queens } from '../../problems/queens/rules/board.ts';
  import type { Square } from '../../problems/queens/rules/puzzle.ts';
  import {
    darkSquaresPath,
    piecePath,
    squaresPath,
  } from '../../problems/queens/drawing/small-board.ts';
  import { pathData } from '../../core/drawing/pen.ts';
  import { getTheme } from '../page/context.ts';

  interface Props {
    queens: Queens;
    blocked: readonly Square[];
    notation: Notation;
    /** In rem. */
    size: number;
    colour?: string;
  }

  const { queens, blocked, notation, size, colour = 'var(--ink)' }: Props = $props();
  const theme = getTheme();
  const side = $derived(size * 16 * theme.scale);
  const grid = $derived({ left: 0, top: 0, cell: side / notation.n });
  // Each path is derived by itself, so that a move of the queens does not path the squares again.
  const dark = $derived(pathData((path) => darkSquaresPath(path, notation.n, grid)));
  const blocks = $derived(
    pathData((path) =>
      squaresPath(
        path,
        blocked.map((at) => notation.cellOf(at)),
        grid,
      ),
    ),
  );
  const pieces = $derived(
    pathData((path) =>
      squaresOfQueens(queens).forEach((at) => piecePath(path, notation.cellOf(at), grid)),
    ),
  );
</script>

<svg width={side} height={side} aria-hidden="true">
  <path d={dark} fill="var(--darkSquare)" />
  <path d={blocks} fill="var(--explored)" />
  <path d={pieces} fill={colour} />
</svg>

<style>
  svg {
    display: block;
    flex: none;
    border-radius: 0.15rem;
    background: var(--lightSquare);
    outline: 1px solid var(--line);
  }
</style>
