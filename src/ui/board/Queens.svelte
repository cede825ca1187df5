<script lang="ts">
  import { cubicOut } from 'svelte/easing';
  import { prefersReducedMotion } from 'svelte/motion';
  import type { TransitionConfig } from 'svelte/transition';
  import type { Notation } from '../../notation/notation.ts';
  import { CELL, centreOf, queenColour } from '../../render/board/board-layers.ts';
  import type { BoardMarks } from '../../render/board/board-marks.ts';
  import { queenPath } from '../../render/board/queen.ts';
  import { pathData } from '../../render/pen.ts';

  interface Props {
    marks: BoardMarks;
    notation: Notation;
    animated: boolean;
  }

  const { marks, notation, animated }: Props = $props();
  const QUEEN = pathData((path) => queenPath(path, -CELL / 2, -CELL / 2, CELL));

  /** A queen drops onto her square when she is added, and rises when she is removed. */
  const hover = (_: Element): TransitionConfig => ({
    duration: animated && !prefersReducedMotion.current ? 240 : 0,
    easing: cubicOut,
    css: (t, u) => `opacity: ${t}; transform: translateY(${-38 * u}px) scale(${1 + 0.2 * u})`,
  });
</script>

{#each marks.queens as queen (queen.join())}
  <g transform="translate({centreOf(queen, notation)})">
    <path d={QUEEN} fill="var(--{queenColour(queen, marks)})" transition:hover />
  </g>
{/each}
