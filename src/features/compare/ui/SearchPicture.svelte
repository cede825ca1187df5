<script lang="ts">
  import type { Run } from '../../../core/playback/run.svelte.ts';
  import { isLocalSearch } from '../../../core/search.ts';
  import type { Snapshot } from '../../../core/trace/snapshot.ts';
  import { measureTree, computeViewport, WHOLE_TREE } from '../../../core/tree/camera.ts';
  import type { LegendKeys } from '../../../core/tree/legend.ts';
  import { isQueensTrace } from '../../../problems/queens/state-space.ts';
  import { getSession, getTheme } from '../../../shell/page/context.ts';
  import { presenterOf } from '../../../shell/routing/common-keys.ts';
  import { seriesColour } from '../charts/series.ts';
  import type { Comparison } from '../comparison.svelte.ts';
  import { openSearch } from './open-search.ts';
  import ConflictsPlot from '../../explore/ui/local-search/ConflictsPlot.svelte';
  import TreeCanvas from '../../explore/ui/tree/TreeCanvas.svelte';

  interface Props {
    comparison: Comparison;
    run: Run;
    snapshot: Snapshot;
    /** The fraction of the width that the tree takes. */
    widthFraction?: number;
    /** The depth to leave room for. The default is the tree's own. */
    deepest?: number;
    onshow?: (shown: LegendKeys) => void;
  }

  /** Below this width, or a third of it in height, a tree has no margin and only thin lines. */
  const TINY_PX = 130;
  /** The trees share this much time in each frame for expanding their nodes. */
  const FRAME_BUDGET_MS = 4;

  const { comparison, run, snapshot, widthFraction = 1, deepest, onshow }: Props = $props();
  const session = getSession();
  const theme = getTheme();
  let width = $state(0);
  let height = $state(0);
  const { search, trace, lastKnownStep } = $derived(run);
  const presenter = $derived(presenterOf(comparison.route, search));
  const isTiny = $derived(Math.min(width, 3 * height) < TINY_PX * theme.scale);

  const viewport = $derived.by(() => {
    const { scale, minFontSize } = theme;
    const metrics = measureTree(trace, presenter, run.expectedSteps / widthFraction, {
      width,
      height,
      gutter: 0,
      scale,
      minFontSize,
    });
    const viewport = computeViewport(WHOLE_TREE, {
      ...metrics,
      deepest: deepest ?? metrics.deepest,
    });
    return isTiny ? { ...viewport, left: 3, right: width - 3 } : viewport;
  });
  const open = (step: number) => openSearch(session, search, step);
</script>

<!-- Draws one search's tree, or its plot of conflicts if it is a local search. -->
<div class="fill" bind:clientWidth={width} bind:clientHeight={height}>
  {#if isLocalSearch(search) && isQueensTrace(trace)}
    <ConflictsPlot
      {trace}
      step={snapshot.step}
      lastShownStep={lastKnownStep}
      colour={seriesColour(comparison.runs.indexOf(run))}
      onpick={open}
    />
  {:else if width && height}
    <TreeCanvas
      {trace}
      {snapshot}
      lastShownStep={lastKnownStep}
      {presenter}
      {viewport}
      {width}
      {height}
      scale={isTiny ? 0.5 * theme.scale : undefined}
      fast={comparison.player.fast}
      {onshow}
      frameBudgetMs={FRAME_BUDGET_MS / comparison.runs.length}
      onpick={({ start }) => open(start)}
    />
  {/if}
</div>
