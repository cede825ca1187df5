<script lang="ts">
  import type { Notation } from '../../notation/notation.ts';
  import type { Pair } from '../../puzzle/puzzle.ts';
  import { RAY_INK, rayPath } from '../../render/board/board-layers.ts';
  import { pathData } from '../../render/pen.ts';

  interface Props {
    rays: readonly Pair[];
    /** Whether the last ray ends at a queen. */
    hit: boolean;
    notation: Notation;
    /** How long the whole walk may take. */
    seconds: number;
  }

  const { rays, hit, notation, seconds }: Props = $props();
  const secondsEach = $derived(Math.min(seconds / rays.length, 0.22));
</script>

{#each rays as ray, index (ray)}
  {const meetsQueen = $derived(hit && index === rays.length - 1)}
  <path
    class={{ hit: meetsQueen }}
    d={pathData((path) => rayPath(path, ray, notation, meetsQueen))}
    stroke="var(--{RAY_INK.stroke})"
    stroke-width={RAY_INK.width}
    stroke-opacity={RAY_INK.opacity}
    pathLength="1"
    style:animation-duration="{secondsEach}s"
    style:animation-delay="{index * secondsEach}s"
  />
{/each}

<style>
  path {
    stroke-dasharray: 1 2;

    @media (prefers-reduced-motion: no-preference) {
      animation: walk linear backwards;
    }
  }

  .hit {
    stroke: var(--attacked);
    stroke-width: 7;
    stroke-opacity: 1;
  }

  @keyframes walk {
    from {
      stroke-dashoffset: 1.05;
    }
  }
</style>
