<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import type { Explorer } from '../../explorer.svelte.ts';
  import { steadied, withoutAreas } from '../../../../problems/queens/drawing/board-overlay.ts';
  import Board from './Board.svelte';

  interface Props extends Omit<ComponentProps<typeof Board>, 'seconds' | 'fast'> {
    /** Whose playhead moves it. Undefined for a board that stands still. */
    explorer: Explorer | undefined;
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
