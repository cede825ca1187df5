<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import {
    simplifyForFastPlay,
    withoutAreas,
  } from '../../../../problems/queens/drawing/board-overlay.ts';
  import type { QueensExplorer } from '../../explorer.svelte.ts';
  import Board from './Board.svelte';

  interface Props extends Omit<ComponentProps<typeof Board>, 'seconds' | 'fast'> {
    /** The explorer whose playback moves the board. It is undefined for a static board. */
    explorer: QueensExplorer | undefined;
  }

  /** The fraction of each step's time that its animation may take. */
  const MOTION_FRACTION = 0.55;

  const { explorer, overlay, ...rest }: Props = $props();
  const player = $derived(explorer?.player);
  const simplified = $derived.by(() => {
    if (player?.isTooFastToRead)
      return simplifyForFastPlay(overlay, explorer!.snapshot, player.rate);
    return player?.fast ? withoutAreas(overlay) : overlay;
  });
</script>

<!--
  A board that adapts to the playback speed: the faster it is, the less is animated and highlighted.
-->
<Board
  {...rest}
  overlay={simplified}
  fast={!player || player.fast}
  seconds={MOTION_FRACTION / (player?.direction ? player.rate : 1)}
/>
