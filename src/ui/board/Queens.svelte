<script lang="ts">
  import { cubicOut } from 'svelte/easing';
  import { prefersReducedMotion } from 'svelte/motion';
  import type { TransitionConfig } from 'svelte/transition';
  import type { Notation } from '../../notation/notation.ts';
  import { CELL, centreOf, queenColour } from '../../picture/board-layers.ts';
  import type { BoardMarks } from '../../picture/board-marks.ts';
  import { pathData } from '../../picture/pen.ts';
  import { traceQueen } from '../../picture/queen.ts';

  interface Props {
    marks: BoardMarks;
    notation: Notation;
    animated: boolean;
    bySquare: boolean;
  }

  const { marks, notation, animated, bySquare }: Props = $props();
  const QUEEN = pathData((trace) => traceQueen(trace, -CELL / 2, -CELL / 2, CELL));

  /** Forwards she lands, and backwards she lifts. */
  const hover = (_: Element): TransitionConfig => ({
    duration: animated && !prefersReducedMotion.current ? 240 : 0,
    easing: cubicOut,
    css: (t, u) => `opacity: ${t}; transform: translateY(${-38 * u}px) scale(${1 + 0.2 * u})`,
  });

  // A row keeps its element, since moving one is far cheaper than replacing it. Only a position
  // set by hand can have more queens in a row, and there each square has its own.
  const pieces = $derived(
    [...marks.queens, ...marks.fleeting].map((queen, index) => ({
      queen,
      key: bySquare ? queen.join() : queen[0],
      fleeting: index >= marks.queens.length,
    })),
  );
</script>

{#each pieces as { queen, key, fleeting } (key)}
  <g transform="translate({centreOf(queen, notation)})">
    <path
      d={QUEEN}
      fill="var(--{queenColour(queen, marks)})"
      fill-opacity={fleeting ? 0.22 : 1}
      transition:hover
    />
  </g>
{/each}
