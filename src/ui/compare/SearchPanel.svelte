<script lang="ts">
  import type { Comparison } from '../../app/compare/comparison.svelte.ts';
  import { Notation } from '../../notation/notation.ts';
  import { ordinal, plural, whole } from '../../notation/numbers.ts';
  import type { Run } from '../../playback/run.svelte.ts';
  import { treeHeight } from '../../puzzle/counters.ts';
  import { seriesColour } from '../../render/charts/series.ts';
  import { stageFor, viewportOf, WHOLE_TREE } from '../../render/tree/camera.ts';
  import CountProgress from '../controls/CountProgress.svelte';
  import SmallBoard from '../drawing/SmallBoard.svelte';
  import { getLook, getSession } from '../page/context.ts';
  import TreeCanvas from '../tree/TreeCanvas.svelte';
  import SearchMenu from './SearchMenu.svelte';

  const TREES_PER_FRAME = 3;

  const { comparison, run, index }: { comparison: Comparison; run: Run; index: number } = $props();
  const session = getSession();
  const look = getLook();
  let width = $state(0);
  let height = $state(0);
  const { search, trace } = $derived(run);
  const notation = $derived(new Notation(search.n, session.link));
  let drawnStep = 0;
  // During fast play or a drag, many trees take turns to be painted, so that the timeline keeps up.
  const step = $derived.by(() => {
    const { transport, runs } = comparison;
    const current = comparison.stepOf(run, transport.step);
    const turns = transport.hurried ? Math.ceil(runs.length / TREES_PER_FRAME) : 1;
    return (transport.ticks + index) % turns
      ? Math.min(drawnStep, run.lastKnownStep)
      : (drawnStep = current);
  });
  const glance = $derived(comparison.stepOf(run, comparison.transport.glance));
  const moment = $derived(trace.at(step));
  const { counters, queens } = $derived(trace.at(glance));
  const { solutions } = $derived(counters);
  const place = $derived(comparison.placeOf(run));
  const isShared = $derived(session.link.scale === 'shared');

  /** An empty board says nothing, so a search that has ended shows its last solution. */
  const lastSolution = $derived(glance === run.total ? trace.solution(solutions) : undefined);

  const viewport = $derived.by(() => {
    const stage = stageFor(trace, run.expectedSteps, {
      width,
      height,
      gutter: 0,
      scale: look.scale,
    });
    const deepest = Math.max(...comparison.runs.map((other) => treeHeight(other.search)));
    return viewportOf(
      WHOLE_TREE,
      isShared ? { ...stage, deepest, expectedSteps: comparison.expectedSteps } : stage,
    );
  });

  const explore = (at: number) =>
    session.change({ ...search, view: 'explore', mode: 'watch', step: at });
</script>

<div
  class={['card', { shared: isShared }]}
  role="group"
  aria-label="Search {index + 1}"
  style:--series={seriesColour(index)}
>
  <div class="head">
    <SearchMenu {search} {index} explore={() => explore(step)} />
  </div>
  <div class="tree" bind:clientWidth={width} bind:clientHeight={height}>
    {#if width && height}
      <TreeCanvas
        {trace}
        {moment}
        lastShownStep={run.lastKnownStep}
        {notation}
        {viewport}
        {width}
        {height}
        calm
        milliseconds={4 / comparison.runs.length}
        onpick={({ start }) => explore(start)}
      />
    {/if}
  </div>
  <div class="board">
    <SmallBoard
      queens={lastSolution?.queens ?? queens}
      blocked={search.blocked}
      {notation}
      size={comparison.runs.length > 4 && !isShared ? 2.8 : 3.8}
      colour={lastSolution && 'var(--solution)'}
    />
  </div>
  <div class="figures small muted">
    {#if run.totals}
      <span><b>{whole(glance)}</b> {glance === 1 ? 'step' : 'steps'}</span>
      <span>{plural(solutions, 'solution')}</span>
      {#if place}<span class="place">finished {ordinal(place)}</span>{/if}
    {:else}
      <CountProgress {run} />
    {/if}
  </div>
</div>

<style>
  .card {
    position: relative;
    display: grid;
    grid-template:
      'head board' auto 'figures board' auto 'tree tree' minmax(0, 1fr) / minmax(0, 1fr)
      auto;
    contain: size layout;
  }

  .head {
    display: flex;
    grid-area: head;
    align-items: center;
    padding: 0.25rem 0 0 0.6rem;

    &::before {
      content: '';
      flex: none;
      width: 0.25rem;
      height: 1rem;
      border-radius: 2px;
      background: var(--series);
    }
  }

  .figures {
    display: flex;
    flex-wrap: wrap;
    grid-area: figures;
    gap: 0 0.6rem;
    height: 1.1rem;
    padding-left: 0.6rem;
    pointer-events: none;
    z-index: 1;

    b {
      color: var(--ink);
      font-weight: 600;
    }
  }

  .place {
    color: var(--ink);
  }

  .board {
    position: absolute;
    top: 0.5rem;
    z-index: 1;
    right: 0.5rem;
    pointer-events: none;
  }

  .head,
  .figures {
    margin-right: 4.4rem;
  }

  .tree {
    position: relative;
    grid-area: tree;
    margin: 0 0.2rem 0.2rem;
  }

  :global([data-space='roomy']) .shared {
    grid-template: 'head head tree' auto 'board figures tree' minmax(0, 1fr) / auto 9.5rem minmax(
        0,
        1fr
      );

    .board {
      position: static;
      grid-area: board;
      padding-left: 0.6rem;
    }

    .head,
    .figures {
      margin-right: 0;
    }

    .head {
      width: 13.8rem;
    }

    .figures {
      flex-direction: column;
      height: auto;

      :global(span) {
        flex-wrap: wrap;
        white-space: normal;
      }
    }
  }
</style>
