<script lang="ts">
  import { range } from 'd3-array';
  import type { Gallery } from '../../app/solutions/gallery.svelte.ts';
  import VirtualRows from '../controls/VirtualRows.svelte';
  import { getLook } from '../page/context.ts';
  import Tile from './Tile.svelte';

  const { gallery }: { gallery: Gallery } = $props();
  const { run, count, place } = $derived(gallery);
  const look = getLook();
  let width = $state(0);
  const rem = $derived(16 * look.scale);
  const size = $derived(count <= 4 ? 12 : run.search.n > 12 ? 9 : 8);
  const columns = $derived(Math.max(1, Math.floor((width / rem - 1) / (size + 0.9))));
</script>

<VirtualRows
  bind:width
  label="Solutions"
  count={Math.ceil(count / columns)}
  middle={place && Math.floor((place - 1) / columns)}
  onmove={(row) => (gallery.place = row === undefined ? undefined : row * columns + 1)}
  rowHeight={Math.round((size + 3.2) * rem)}
>
  {#snippet row(index)}
    <div style:grid-template-columns="repeat({columns}, 1fr)">
      {#each range(index * columns + 1, Math.min(count, (index + 1) * columns) + 1) as number (number)}
        <Tile {gallery} solution={run.trace.solution(number)!} {size} />
      {/each}
    </div>
  {/snippet}
</VirtualRows>

<style>
  div {
    display: grid;
  }
</style>
