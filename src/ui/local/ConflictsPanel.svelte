<script lang="ts">
  import type { Explorer } from '../../app/explore/explorer.svelte.ts';
  import { jumpTo } from '../../app/go-to.ts';
  import Panel from '../controls/Panel.svelte';
  import { getSession } from '../page/context.ts';
  import AnotherSeed from './AnotherSeed.svelte';
  import ConflictsPlot from './ConflictsPlot.svelte';

  const { explorer }: { explorer: Explorer } = $props();
  const session = getSession();
  const { run, moment, lastShownStep } = $derived(explorer);
</script>

<Panel title="Conflicts">
  {#snippet tools()}
    <span class="row muted small">Seed {run.search.seed}<AnotherSeed /></span>
  {/snippet}
  <div>
    <ConflictsPlot
      trace={run.trace}
      step={moment.step}
      {lastShownStep}
      onpick={(step) => jumpTo(session, () => step)}
    />
  </div>
</Panel>

<style>
  div {
    position: relative;
    flex: 1;
    min-height: 5rem;
  }
</style>
