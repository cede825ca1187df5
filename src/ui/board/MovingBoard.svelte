<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import type { Explorer } from '../../app/explore/explorer.svelte.ts';
  import { steadied, withoutAreas } from '../../render/board/board-marks.ts';
  import Board from './Board.svelte';

  interface Props extends Omit<ComponentProps<typeof Board>, 'seconds' | 'fast'> {
    /** Whose playhead moves it. Undefined for a board that stands still. */
    explorer: Explorer | undefined;
  }

  /** The share of each step's time that its motion may take. */
  const MOTION_SHARE = 0.55;

  const { explorer, marks, ...rest }: Props = $props();
  const transport = $derived(explorer?.transport);
  const calmed = $derived.by(() => {
    if (transport?.racing) return steadied(marks, explorer!.moment, transport.rate);
    return transport?.fast ? withoutAreas(marks) : marks;
  });
</script>

<Board
  {...rest}
  marks={calmed}
  fast={!transport || transport.fast}
  seconds={MOTION_SHARE / (transport?.direction ? transport.rate : 1)}
/>
