<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import { steadied, withoutAreas } from '../../../../problems/queens/drawing/board-overlay.ts';
  import type { QueensExplorer } from '../../explorer.svelte.ts';
  import Board from './Board.svelte';

  interface Props extends Omit<ComponentProps<typeof Board>, 'seconds' | 'fast'> {
    /** Whose playhead moves it. Undefined for a board that stands still. */
    explorer: QueensExplorer | undefined;
  }

  /** The share of each step's time that its motion may take. */
  const MOTION_SHARE = 0.55;

  const { explorer, overlay, ...rest }: Props = $props();
  const player = $derived(explorer?.player);
  const calmed = $derived.by(() => {
    if (player?.racing) return steadied(overlay, explorer!.snapshot, player.rate);
    return player?.fast ? withoutAreas(overlay) : overlay;
  });
</script>

<Board
  {...rest}
  overlay={calmed}
  fast={!player || player.fast}
  seconds={MOTION_SHARE / (player?.direction ? player.rate : 1)}
/>
