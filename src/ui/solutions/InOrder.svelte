<script lang="ts">
  import { range } from 'd3-array';
  import type { Run } from '../../player/run.svelte.ts';
  import { getLook } from '../page/context.ts';
  import Tile from './Tile.svelte';
  import VirtualRows from './VirtualRows.svelte';

  const { run, count }: { run: Run; count: number } = $props();
  const look = getLook();
  let width = $state(0);
  let rows: VirtualRows;
  let marked = $state<number>();
  const rem = $derived(16 * look.scale);
  const size = $derived(count <= 4 ? 12 : run.search.n > 12 ? 9 : 8);
  const columns = $derived(Math.max(1, Math.floor((width / rem - 1) / (size + 0.9))));

  export function show(number: number) {
    marked = number;
    rows.show(Math.floor((number - 1) / columns));
  }
</script>

<VirtualRows
  bind:this={rows}
  bind:width
  label="Solutions"
  count={Math.ceil(count / columns)}
  rowHeight={Math.round((size + 3.2) * rem)}
>
  {#snippet row(index)}
    <div style:grid-template-columns="repeat({columns}, 1fr)">
      {#each range(index * columns + 1, Math.min(count, (index + 1) * columns) + 1) as number (number)}
        <Tile
          search={run.search}
          solution={run.timeline.solution(number)!}
          {size}
          marked={number === marked}
        />
      {/each}
    </div>
  {/snippet}
</VirtualRows>

<style>
  div {
    display: grid;
  }
</style>
