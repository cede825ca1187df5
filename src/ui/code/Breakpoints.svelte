<script lang="ts">
  import Flag from '@lucide/svelte/icons/flag';
  import type { Explorer } from '../../app/explore/explorer.svelte.ts';
  import type { ListingLine } from '../../solvers/listings/listing.ts';
  import Menu from '../controls/Menu.svelte';

  const { explorer, lines }: { explorer: Explorer; lines: readonly ListingLine[] } = $props();
  const stops = $derived(
    lines.flatMap(({ code, tag, stopsAt }) =>
      stopsAt && tag === stopsAt ? { code, stop: stopsAt } : [],
    ),
  );
  const set = $derived(stops.filter(({ stop }) => explorer.breakpoints.has(stop)));
</script>

<Menu aria-label="Breakpoints" title="Breakpoints">
  {#snippet face()}<Flag />{set.length || ''}{/snippet}
  <fieldset>
    <legend>Stop on reaching</legend>
    {#each stops as { code, stop } (stop)}
      <label>
        <input
          type="checkbox"
          checked={explorer.breakpoints.has(stop)}
          onchange={() => explorer.toggleBreakpoint(stop)}
        />
        <code>{code.trim()}</code>
      </label>
    {/each}
  </fieldset>
  <p class="muted small">Clicking a line of code does the same.</p>
</Menu>

<style>
  label {
    display: flex;
  }

  code {
    font: var(--small) var(--mono);
    font-variant-ligatures: none;
  }
</style>
