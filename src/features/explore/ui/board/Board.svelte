<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Notation } from '../../../../problems/queens/notation.ts';
  import type { Square } from '../../../../problems/queens/rules/puzzle.ts';
  import {
    coordinateLabels,
    domainSizeLabels,
    type BoardLabel,
  } from '../../../../problems/queens/drawing/board-labels.ts';
  import { CELL } from '../../../../problems/queens/drawing/board-layers.ts';
  import { boardLegend } from '../../../../problems/queens/drawing/board-legend.ts';
  import type { BoardOverlay } from '../../../../problems/queens/drawing/board-overlay.ts';
  import { drawBoard } from '../../../../problems/queens/drawing/draw-board.ts';
  import { clamp } from '../../../../core/tree/viewport.ts';
  import type { Pen } from '../../../../core/drawing/pen.ts';
  import Canvas from '../../../../shell/drawing/Canvas.svelte';
  import Legend from '../../../../shell/drawing/Legend.svelte';
  import { getTheme } from '../../../../shell/page/context.ts';
  import BoardGrid from './BoardGrid.svelte';
  import { animateBoard } from './motion.svelte.ts';

  interface Props {
    /** Everything on the board: the queens, the blocked squares and the highlights. */
    overlay: BoardOverlay;
    notation: Notation;
    /** The longest time that animating a change of overlay may take. */
    seconds: number;
    /** True if the overlay changes too quickly to be animated. */
    fast?: boolean;
    onpick?: (square: Square) => void;
    /**
     * True if two quick taps count as two picks, for tasks where a queen is often placed and
     * removed at once.
     */
    allowsDoubleTap?: boolean;
    /** This is shown over the board, and hides its legend. */
    cover?: Snippet;
  }

  const { overlay, notation, seconds, fast, onpick, allowsDoubleTap, cover }: Props = $props();
  const theme = getTheme();
  let width = $state(0);
  let height = $state(0);
  const { n } = $derived(notation);
  /** The room around the board for its labels, in pixels. */
  const margin = $derived(Math.round(Math.max(21 * theme.scale, 1.7 * theme.minFontSize)));
  // Whole pixels for each square keep their edges crisp.
  const cellPixels = $derived(
    Math.max(1, Math.floor(Math.min(width - 2 * margin, height - 1.5 * margin) / n)),
  );
  const boardPixels = $derived(cellPixels * n);
  /** The board is drawn in units of its own, `CELL` to a square, and then scaled to fit. */
  const unitsPerPixel = $derived(CELL / cellPixels);
  const fontSize = $derived(
    clamp(cellPixels * 0.6, theme.minFontSize, 12 * theme.scale) * unitsPerPixel,
  );
  const labelGap = $derived(margin * 0.48 * unitsPerPixel);
  const motion = animateBoard(
    () => overlay,
    () => (fast ? 0 : seconds),
  );

  const draw = (pen: Pen) => drawBoard(pen, overlay, notation, theme.palette, motion.current);
</script>

{#snippet labels(items: BoardLabel[])}
  {#each items as { text, x, y, colour, bold }, index (index)}
    <text {x} {y} font-size={fontSize} fill="var(--{colour})" font-weight={bold ? 700 : 400}>
      {text}
    </text>
  {/each}
{/snippet}

<div class="pane with-legend">
  <div class="frame" bind:clientWidth={width} bind:clientHeight={height}>
    <div
      class={['board', { solved: overlay.solved }]}
      style:width="{boardPixels}px"
      style:height="{boardPixels}px"
      style:left="{Math.round((width - boardPixels) / 2)}px"
      style:top="{Math.round((height - boardPixels - margin * 0.4) / 2)}px"
    >
      <svg class="fill" viewBox="0 0 {n * CELL} {n * CELL}" aria-hidden="true">
        {@render labels(coordinateLabels(notation, labelGap, fontSize))}
        {@render labels(domainSizeLabels(overlay, notation, labelGap, fontSize))}
      </svg>
      <Canvas width={boardPixels} height={boardPixels} zoom={cellPixels / CELL} {draw} />
      <BoardGrid {overlay} {notation} {onpick} {allowsDoubleTap} />
    </div>
  </div>
  <Legend label="Marks on the board" entries={cover ? [] : boardLegend(overlay)} {fast} rows={2} />
  {@render cover?.()}
</div>

<style>
  .with-legend {
    position: relative;
  }

  .frame {
    position: relative;
    flex: 1;
    min-height: 0;
    contain: size layout;
  }

  .board {
    position: absolute;
    outline: 1px solid var(--darkCell);
  }

  .solved {
    outline: 0.2rem solid var(--solution);

    @media (prefers-reduced-motion: no-preference) {
      animation: ripple 0.9s ease-out;
    }
  }

  @keyframes ripple {
    from {
      box-shadow: 0 0 0 0 color-mix(in srgb, var(--solution) 60%, transparent);
    }
    to {
      box-shadow: 0 0 0 1.3rem transparent;
    }
  }

  svg {
    overflow: visible;
  }

  text {
    text-anchor: middle;
    dominant-baseline: central;
  }
</style>
