<script lang="ts">
  import Flag from '@lucide/svelte/icons/flag';
  import type { Explorer } from '../../app/explore/explorer.svelte.ts';
  import type { ListingLine } from '../../solvers/listings/listing.ts';
  import Menu from '../controls/Menu.svelte';

  const { explorer, lines }: { explorer: Explorer; lines: readonly ListingLine[] } = $props();
  const set = $derived(lines.filter(({ tag }) => tag && explorer.breakpoints.has(tag)));
</script>

<Menu aria-label="Breakpoints" title="Breakpoints">
  {#snippet face()}<Flag />{set.length || ''}{/snippet}
  <fieldset>
    <legend>Stop on reaching</legend>
    {#each lines as { code, tag }, index (index)}
      {#if tag && tag !== 'start'}
        <label>
          <input
            type="checkbox"
            checked={explorer.breakpoints.has(tag)}
            onchange={() => explorer.toggleBreakpoint(tag)}
          />
          <code>{code.trim()}</code>
        </label>
      {/if}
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
