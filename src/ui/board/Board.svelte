<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Notation } from '../../notation/notation.ts';
  import type { Square } from '../../puzzle/puzzle.ts';
  import {
    coordinateLabels,
    optionLabels,
    type BoardLabel,
  } from '../../render/board/board-labels.ts';
  import { CELL, markLayers, squareLayers, type Layer } from '../../render/board/board-layers.ts';
  import type { BoardMarks } from '../../render/board/board-marks.ts';
  import { pathData } from '../../render/pen.ts';
  import { getLook } from '../page/context.ts';
  import BoardCanvas from './BoardCanvas.svelte';
  import BoardGrid from './BoardGrid.svelte';
  import Queens from './Queens.svelte';

  interface Props {
    marks: BoardMarks;
    notation: Notation;
    /** Whether queens land and lift. */
    animated: boolean;
    /** Shown over `marks` while steps pass quickly, on a canvas, which needs no layout. */
    hurried?: BoardMarks;
    onpick?: (square: Square) => void;
    /** More to draw under the queens, in the board's units. */
    children?: Snippet;
  }

  const { marks, notation, animated, hurried, onpick, children }: Props = $props();
  const look = getLook();
  let width = $state(0);
  let height = $state(0);
  const { n } = $derived(notation);
  const margin = $derived(Math.round(21 * look.scale));
  // Whole pixels for each square keep their edges crisp.
  const cell = $derived(
    Math.max(1, Math.floor(Math.min(width - 2 * margin, height - 1.5 * margin) / n)),
  );
  const unitsPerPixel = $derived(CELL / cell);
  const fontSize = $derived(Math.min(12 * look.scale, cell * (n > 20 ? 0.8 : 0.6)) * unitsPerPixel);
  const labelGap = $derived(margin * 0.48 * unitsPerPixel);
  const paint = (colour: string | undefined) => (colour ? `var(--${colour})` : 'none');
</script>

{#snippet layers(all: Layer[])}
  {#each all
    .map((layer) => ({ ...layer, d: pathData(layer.path) }))
    .filter(({ d }) => d) as layer (layer.name)}
    <path
      d={layer.d}
      fill={paint(layer.fill)}
      stroke={paint(layer.stroke)}
      stroke-width={layer.width}
      stroke-dasharray={layer.dashed ? '10 12' : undefined}
      fill-opacity={layer.opacity}
      stroke-opacity={layer.opacity}
    />
  {/each}
{/snippet}

{#snippet labels(all: BoardLabel[])}
  {#each all as { text, x, y, colour, bold }, index (index)}
    <text {x} {y} font-size={fontSize} fill={paint(colour)} font-weight={bold ? 700 : 400}>
      {text}
    </text>
  {/each}
{/snippet}

<div class="frame" bind:clientWidth={width} bind:clientHeight={height}>
  <div
    class={['board', { solved: marks.solved }]}
    style:width="{cell * n}px"
    style:height="{cell * n}px"
    style:left="{Math.round((width - cell * n) / 2)}px"
    style:top="{Math.round((height - cell * n - margin * 0.4) / 2)}px"
  >
    <svg class="fill" viewBox="0 0 {n * CELL} {n * CELL}" aria-hidden="true">
      {@render layers(squareLayers(n))}
      {@render layers(markLayers(marks, notation))}
      {@render children?.()}
      {#if !hurried}<Queens {marks} {notation} {animated} />{/if}
      {@render labels(coordinateLabels(notation, labelGap))}
      {@render labels(optionLabels(marks, notation, labelGap))}
    </svg>
    {#if hurried}<BoardCanvas marks={hurried} {notation} side={cell * n} />{/if}
    <BoardGrid {marks} {notation} {onpick} />
  </div>
</div>

<style>
  .frame {
    position: relative;
    flex: 1;
    min-height: 0;
    contain: size layout;

    :global([data-space='stacked']) & {
      flex: none;
      height: min(92vw, 26rem, var(--tallest-board, 85vh));
    }
  }

  .board {
    position: absolute;
    outline: 1px solid var(--darkSquare);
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
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  text {
    text-anchor: middle;
    dominant-baseline: central;
  }
</style>
