<script lang="ts">
  import type { Comparison } from '../../app/compare/comparison.svelte.ts';
  import { labelsOf } from '../../render/charts/comparison-charts.ts';
  import { statsOf } from '../../text/stats.ts';
  import { getSession } from '../page/context.ts';
  import Charts from './Charts.svelte';
  import SearchPanel from './SearchPanel.svelte';
  import StatsTable from './StatsTable.svelte';
  import Toolbar from './Toolbar.svelte';

  const { comparison }: { comparison: Comparison } = $props();
  const session = getSession();
  const { runs } = $derived(comparison);
  const labels = $derived(labelsOf(runs.map(({ search }) => search)));
  const stats = $derived(
    runs.map(
      ({ search, totals }) =>
        totals && { ...statsOf(search, totals), given: search.given, blocked: search.blocked },
    ),
  );
  const columns = $derived(runs.length <= 3 ? runs.length : Math.ceil(runs.length / 2));
</script>

<div class="column view">
  <div class="column trees">
    <Toolbar />
    <div class="panels {session.link.scale}" style:--columns={columns}>
      {#each runs as run, index (index)}<SearchPanel {comparison} {run} {index} />{/each}
    </div>
  </div>
  <Charts trends={comparison.trends} {stats} {labels} />
  <StatsTable {runs} {stats} />
</div>

<style>
  .view {
    flex: 1;
    min-height: 0;
  }

  .panels {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr);
    grid-auto-rows: minmax(14rem, 1fr);
    gap: var(--gap);

    &.shared {
      grid-auto-rows: minmax(10rem, 1fr);
    }
  }

  :global([data-space='roomy']) {
    .view {
      overflow: hidden auto;
      scrollbar-width: thin;
    }

    /* The charts show their heads, so that it is plain that there is more below. */
    .trees {
      flex: none;
      min-height: calc(100% - 2.6rem);
    }

    .fit {
      grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
      grid-auto-rows: minmax(12rem, 1fr);
    }

    .panels.shared {
      grid-auto-rows: minmax(5.6rem, 1fr);
    }
  }
</style>
