<script lang="ts">
  import { untrack } from 'svelte';
  import {
    firstSolutionChart,
    growthChart,
    profileChart,
  } from '../../formats/charts/comparison-charts.ts';
  import type { Stats } from '../../formats/stats.ts';
  import type { Run } from '../../player/run.svelte.ts';
  import { Trends } from '../../player/trends.svelte.ts';
  import { isPlain } from '../../search/puzzle.ts';
  import { getSession } from '../page/context.ts';
  import ChartCard from './ChartCard.svelte';

  const {
    runs,
    stats,
    labels,
  }: { runs: readonly Run[]; stats: (Stats | undefined)[]; labels: string[] } = $props();
  const session = getSession();
  const trends = $derived(
    new Trends(
      runs.map(({ search }) => search),
      session.runs.pool,
    ),
  );
  const isCounted = $derived(stats.every(Boolean));
  const bySize = $derived([
    ...trends.stats,
    ...stats.flatMap((row, index) => (row && isPlain(runs[index].search) ? row : [])),
  ]);

  // The panels have the workers first.
  $effect(() => {
    const started = trends;
    if (!isCounted) return;
    untrack(() => started.count());
    return () => started.cancel();
  });
</script>

{#if trends.failure}
  <p class="row">
    {trends.failure.message}
    {#if trends.failure.retry}<button class="outlined" onclick={trends.failure.retry}>
        Retry the charts
      </button>{/if}
  </p>
{/if}
<div>
  <ChartCard chart={profileChart(stats, labels)} />
  <ChartCard chart={growthChart(bySize)} />
  <ChartCard chart={firstSolutionChart(bySize)} />
</div>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(19rem, 100%), 1fr));
    gap: var(--gap);
  }
</style>
