<script lang="ts">
  import { getSession } from '../../../../shell/page/context.ts';
  import type { QueensExplorer } from '../../explorer.svelte.ts';
  import { jumpTo } from '../../go-to.ts';
  import Panel from '../../../../shell/controls/Panel.svelte';
  import AnotherSeed from '../../../../shell/header/AnotherSeed.svelte';
  import ConflictsPlot from './ConflictsPlot.svelte';

  const { explorer }: { explorer: QueensExplorer } = $props();
  const session = getSession();
  const { run, snapshot, lastShownStep } = $derived(explorer);
</script>

<Panel title="Conflicts">
  {#snippet tools()}
    <span class="row muted small">Seed {run.search.seed}<AnotherSeed /></span>
  {/snippet}
  <div>
    <ConflictsPlot
      trace={run.trace}
      step={snapshot.step}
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
