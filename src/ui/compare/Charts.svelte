<script lang="ts">
  import type { Trends } from '../../app/compare/trends.svelte.ts';
  import { isPlain } from '../../puzzle/puzzle.ts';
  import {
    firstSolutionChart,
    growthChart,
    profileChart,
  } from '../../render/charts/comparison-charts.ts';
  import type { ComparedStats } from '../../text/stats.ts';
  import JobProgress from '../controls/JobProgress.svelte';
  import { getLook } from '../page/context.ts';
  import ChartCard from './ChartCard.svelte';

  interface Props {
    trends: Trends;
    /** Of each panel, once it is counted. */
    stats: (ComparedStats | undefined)[];
    labels: string[];
  }

  const { trends, stats, labels }: Props = $props();
  const look = getLook();
  const isCounted = $derived(stats.every(Boolean));
  const unfinished = $derived(trends.job.status !== 'done');
  const bySize = $derived([
    ...trends.stats,
    ...stats.flatMap((row) => (row && isPlain(row) ? row : [])),
  ]);
</script>

<div class={{ slide: look.isSlide }}>
  <ChartCard chart={{ ...profileChart(stats, labels), unfinished: !isCounted }} />
  <ChartCard chart={{ ...growthChart(bySize), unfinished }} />
  <ChartCard chart={{ ...firstSolutionChart(bySize), unfinished }} />
</div>
{#if isCounted}<JobProgress job={trends.job} />{/if}

<style>
  div {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(19rem, 100%), 1fr));
    gap: var(--gap);
  }

  .slide {
    flex: 1;
    grid-template: minmax(0, 1fr) / repeat(3, 1fr);
    min-height: 0;
  }
</style>
