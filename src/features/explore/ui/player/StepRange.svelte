<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { getSession } from '../../../../shell/page/context.ts';
  import type { Explorer } from '../../explorer.svelte.ts';
  import { createShowAllAction } from '../../go-to.ts';
  import { describeRange, hasRange } from '../../link.ts';

  const { explorer }: { explorer: Explorer } = $props();
  const session = getSession();
  const clear = $derived(createShowAllAction(session));
</script>

{#if hasRange(explorer.range)}
  <span class="range muted small">
    {describeRange(explorer.range)} shown
    {#if clear}
      <button aria-label={clear.label} title={clear.label} onclick={clear.run}>
        <X />
      </button>
    {/if}
  </span>
{/if}

<style>
  .range {
    display: inline-flex;
    align-items: center;
    min-height: 1.5rem;
    padding-inline: 0.6rem;
    border-radius: 1rem;
    background: var(--background);

    button {
      min-height: 1.5rem;
      margin-right: -0.6rem;
      border-radius: 1rem;
    }
  }
</style>
