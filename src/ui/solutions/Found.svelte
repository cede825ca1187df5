<script lang="ts">
  import type { Explorer } from '../../app/explore/explorer.svelte.ts';
  import { jumpTo } from '../../app/go-to.ts';
  import Panel from '../controls/Panel.svelte';
  import { getSession } from '../page/context.ts';
  import InOrder from './InOrder.svelte';

  const { explorer }: { explorer: Explorer } = $props();
  const session = getSession();
  const count = $derived(explorer.moment.counters.solutions);
  /** Follows the latest solution, until the user scrolls. */
  let place = $derived(count || undefined);
</script>

<Panel title="Solutions so far">
  {#if count}
    <InOrder
      trace={explorer.run.trace}
      {count}
      size={4.2}
      bind:place
      marked={explorer.moment.event?.type === 'solution' ? count : undefined}
      onopen={({ step }) => jumpTo(session, () => step)}
    />
  {:else}
    <p class="muted small">None yet.</p>
  {/if}
</Panel>

<style>
  p {
    margin: auto;
  }
</style>
