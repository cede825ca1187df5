<script lang="ts">
  import type { Pen } from '../../../core/drawing/pen.ts';
  import type { Run } from '../../../core/playback/run.svelte.ts';
  import { isLocalSearch } from '../../../core/search.ts';
  import { formatInteger, plural } from '../../../core/text/format.ts';
  import type { LegendKeys } from '../../../core/tree/legend.ts';
  import { getTheme } from '../../../shell/page/context.ts';
  import { presenterOf } from '../../../shell/routing/common-keys.ts';
  import { seriesColour } from '../charts/series.ts';
  import type { Comparison } from '../comparison.svelte.ts';
  import { measureTrace } from '../sentences.ts';
  import CountProgress from '../../../shell/controls/CountProgress.svelte';
  import Canvas from '../../../shell/drawing/Canvas.svelte';
  import SearchMenu from './SearchMenu.svelte';
  import SearchPicture from './SearchPicture.svelte';

  interface Props {
    comparison: Comparison;
    run: Run;
    index: number;
    /** This is called with the kinds of symbol that the tree shows, for the legend. */
    onshow: (shown: LegendKeys) => void;
  }

  const { comparison, run, index, onshow }: Props = $props();

  const theme = getTheme();
  const { search, trace } = $derived(run);
  const presenter = $derived(presenterOf(comparison.route, search));
  const step = $derived(comparison.toRunStep(run, comparison.player.step));
  const snapshot = $derived(trace.at(step));
  const { counters } = $derived(snapshot);
  const { solutions } = $derived(counters);
  const hasSharedScale = $derived(comparison.route.scale === 'shared');

  /** A finished search is back at its empty start state, so its last solution is shown instead. */
  const lastSolution = $derived(step === run.total ? trace.solution(solutions) : undefined);

  const { width: chosenMeasure } = $derived(comparison.route);
  /** A local search has no nodes, so its moves are shown instead. */
  const measure = $derived(
    isLocalSearch(search) && chosenMeasure === 'nodes' ? 'moves' : chosenMeasure,
  );
  const measureWork = (other: Run) =>
    other.totals ? (measureTrace(other.trace, chosenMeasure) ?? 0) : other.expectedSteps;
  /** This search's work, as a fraction of the largest search's. */
  const widthFraction = $derived(
    Math.max(1, measureWork(run)) / Math.max(1, ...comparison.runs.map(measureWork)),
  );
  const deepest = $derived(Math.max(...comparison.runs.map((other) => other.trace.height)));

  const thumbnailSize = $derived(Math.round((comparison.runs.length > 4 ? 44 : 54) * theme.scale));

  const shownState = $derived((lastSolution ?? snapshot).state);

  function drawThumbnail(pen: Pen) {
    const { palette } = theme;
    const { draw, cells } = presenter.thumbnail!;
    draw(
      pen,
      shownState,
      { left: 0, top: 0, cell: thumbnailSize / cells },
      lastSolution ? { ...palette, ink: palette.solution } : palette,
    );
  }
</script>

<div
  class={['card', { shared: hasSharedScale }]}
  role="group"
  aria-label="Search {index + 1}"
  style:--side="{presenter.thumbnail ? thumbnailSize : 0}px"
  style:--series={seriesColour(index)}
>
  {#if !hasSharedScale}<div class="size" style:--share={widthFraction}></div>{/if}
  <div class="head">
    <SearchMenu {comparison} {search} {index} {step} />
  </div>
  <div class="tree">
    <SearchPicture
      {comparison}
      {run}
      {snapshot}
      {onshow}
      {...hasSharedScale && { widthFraction, deepest }}
    />
  </div>
  {#if presenter.thumbnail}
    <div class="board">
      <Canvas width={thumbnailSize} height={thumbnailSize} draw={drawThumbnail} />
    </div>
  {/if}
  <div class="figures small muted">
    {#if run.totals}
      <span>
        <b>{formatInteger(counters[measure] ?? 0)}</b>
        {counters[measure] === 1 ? measure.slice(0, -1) : measure}
      </span>
      <span>{plural(solutions, 'solution')}</span>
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

  /* Each tree fills its panel, so this bar is what shows their sizes. */
  .size {
    position: absolute;
    bottom: 0;
    left: 0.5rem;
    z-index: 1;
    width: max(2px, (100% - 1rem) * var(--share));
    height: 0.25rem;
    background: var(--series);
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
    flex-direction: column;
    grid-area: figures;
    height: 2.5em;
    contain: size layout;
    padding-left: 0.6rem;
    line-height: 1.25;

    b {
      color: var(--ink);
      font-weight: 600;
    }
  }

  .board {
    position: absolute;
    top: 0.4rem;
    right: 0.5rem;
    width: var(--side);
    height: var(--side);
    outline: 1px solid var(--line);
    pointer-events: none;
  }

  .head,
  .figures {
    margin-right: 4rem;
  }

  .tree {
    position: relative;
    grid-area: tree;
    margin: 0 0.2rem 0.2rem;
  }

  /* Trees on one scale lie one above the other, so a card may be only two lines high. */
  :global([data-space='large']) .shared {
    grid-template: 'head tree' minmax(0, 1fr) 'figures tree' minmax(0, 1fr) / 18rem minmax(0, 1fr);

    .head {
      align-self: end;
      padding-top: 0;

      > :global(button) {
        min-height: 1.3rem;
      }
    }

    .tree {
      margin: 0.15rem 0.4rem;
    }

    .figures {
      flex-flow: row wrap;
      align-content: start;
      gap: 0 0.6rem;
      height: auto;
    }

    .board {
      inset: 0 auto 0 0.4rem;
      margin-block: auto;
    }

    .head,
    .figures {
      margin: 0 0 0 calc(var(--side) + 0.4rem);
    }
  }
</style>
