<script lang="ts">
  import { range } from 'd3-array';
  import type { FoundSolution, Trace } from '../../../core/trace/trace.ts';
  import VirtualRows from '../../../shell/controls/VirtualRows.svelte';
  import { getTheme } from '../../../shell/page/context.ts';
  import Tile from './Tile.svelte';

  interface Props {
    trace: Trace;
    /** How many solutions to list. */
    count: number;
    /** Of each board, in rem. */
    size: number;
    /** The number of the solution in the middle of the view. Undefined at its top. */
    place: number | undefined;
    marked: number | undefined;
    onopen: (solution: FoundSolution) => void;
  }

  let { trace, count, size, place = $bindable(), marked, onopen }: Props = $props();
  const theme = getTheme();
  let width = $state(0);
  const rem = $derived(16 * theme.scale);
  const columns = $derived(Math.max(1, Math.floor((width / rem - 1) / (size + 0.9))));
</script>

<VirtualRows
  bind:width
  label="Solutions"
  count={Math.ceil(count / columns)}
  middle={place && Math.floor((place - 1) / columns)}
  onmove={(row) => (place = row === undefined ? undefined : row * columns + 1)}
  rowHeight={Math.round((size + 3.2) * rem)}
>
  {#snippet row(index)}
    <div style:grid-template-columns="repeat({columns}, 1fr)">
      {#each range(index * columns + 1, Math.min(count, (index + 1) * columns) + 1) as number (number)}
        <Tile solution={trace.solution(number)!} {size} {marked} {onopen} />
      {/each}
    </div>
  {/snippet}
</VirtualRows>

<style>
  div {
    display: grid;
  }
</style>
