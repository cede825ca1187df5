<script lang="ts">
  import Flag from '@lucide/svelte/icons/flag';
  import type { ListingLine } from '../../search/listing/listing.ts';
  import Menu from '../controls/Menu.svelte';
  import { getSession } from '../page/context.ts';

  const { lines }: { lines: readonly ListingLine[] } = $props();
  const session = getSession();
</script>

<Menu aria-label="Breakpoints" title="Breakpoints">
  {#snippet face()}<Flag />{session.breakpoints.size || ''}{/snippet}
  <fieldset>
    <legend>Stop on reaching</legend>
    {#each lines as { code, tag }, index (index)}
      {#if tag && tag !== 'start'}
        <label>
          <input
            type="checkbox"
            checked={session.breakpoints.has(tag)}
            onchange={() => session.toggleBreakpoint(tag)}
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
