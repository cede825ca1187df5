<script lang="ts">
  import type { Explorer } from '../explorer.svelte.ts';
  import { jumpTo } from '../go-to.ts';
  import Panel from '../../../shell/controls/Panel.svelte';
  import { getSession } from '../../../shell/page/context.ts';
  import SolutionGrid from '../../solutions/ui/SolutionGrid.svelte';

  const { explorer }: { explorer: Explorer } = $props();
  const session = getSession();
  const count = $derived(explorer.snapshot.counters.solutions);
  /** The list follows the latest solution until the user scrolls. */
  let scrolledTo = $derived(count || undefined);
</script>

<Panel title="Solutions so far">
  {#if count}
    <SolutionGrid
      trace={explorer.run.trace}
      presenter={explorer.presenter}
      {count}
      size={4.2}
      bind:scrolledTo
      highlighted={explorer.snapshot.event?.type === 'solution' ? count : undefined}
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
