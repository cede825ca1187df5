<script lang="ts">
  import type { Comparison } from '../../app/compare/comparison.svelte.ts';
  import { Notation } from '../../notation/notation.ts';
  import type { Run } from '../../playback/run.svelte.ts';
  import { seriesColour } from '../../render/charts/series.ts';
  import { stageFor, viewportOf, WHOLE_TREE } from '../../render/tree/camera.ts';
  import type { Shown } from '../../render/tree/legend.ts';
  import { isLocalSearch } from '../../solvers/index.ts';
  import type { Moment } from '../../trace/moment.ts';
  import ConflictsPlot from '../local/ConflictsPlot.svelte';
  import { getLook, getSession } from '../page/context.ts';
  import TreeCanvas from '../tree/TreeCanvas.svelte';
  import { openSearch } from './open-search.ts';

  interface Props {
    comparison: Comparison;
    run: Run;
    moment: Moment;
    /** Of the width, that the tree takes. */
    share?: number;
    /** The levels that there is room for. The tree's own, unless given. */
    deepest?: number;
    onshow?: (shown: Shown) => void;
  }

  /** Below this width, a tree has no margin and only thin lines. */
  const TINY_PX = 130;

  const { comparison, run, moment, share = 1, deepest, onshow }: Props = $props();
  const session = getSession();
  const look = getLook();
  let width = $state(0);
  let height = $state(0);
  const { search, trace, lastKnownStep } = $derived(run);
  const notation = $derived(new Notation(search.n, session.link));
  const isTiny = $derived(Math.min(width, 3 * height) < TINY_PX * look.scale);

  const viewport = $derived.by(() => {
    const { scale, smallestType } = look;
    const stage = stageFor(trace, run.expectedSteps / share, {
      width,
      height,
      gutter: 0,
      scale,
      smallestType,
    });
    const viewport = viewportOf(WHOLE_TREE, { ...stage, deepest: deepest ?? stage.deepest });
    return isTiny ? { ...viewport, left: 3, right: width - 3 } : viewport;
  });
  const open = (step: number) => openSearch(session, search, step);
</script>

<div class="fill" bind:clientWidth={width} bind:clientHeight={height}>
  {#if isLocalSearch(search)}
    <ConflictsPlot
      {trace}
      step={moment.step}
      lastShownStep={lastKnownStep}
      colour={seriesColour(comparison.runs.indexOf(run))}
      onpick={open}
    />
  {:else if width && height}
    <TreeCanvas
      {trace}
      {moment}
      lastShownStep={lastKnownStep}
      {notation}
      {viewport}
      {width}
      {height}
      scale={isTiny ? 0.5 * look.scale : undefined}
      fast={comparison.transport.fast}
      {onshow}
      milliseconds={4 / comparison.runs.length}
      onpick={({ start }) => open(start)}
    />
  {/if}
</div>
