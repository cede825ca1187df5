<script lang="ts">
  import { formatCompact } from '../../../core/text/format.ts';
  import type { LegendKeys } from '../../../core/tree/legend.ts';
  import { getTheme } from '../../../shell/page/context.ts';
  import { seriesColour } from '../charts/series.ts';
  import type { Comparison } from '../comparison.svelte.ts';
  import { layOutNestedFrames, type Box } from '../nested-layout.ts';
  import { formatFactor } from '../sentences.ts';
  import Deferred from '../../../shell/controls/Deferred.svelte';
  import SearchMenu from './SearchMenu.svelte';
  import SearchPicture from './SearchPicture.svelte';

  interface Props {
    /** Every compared search must have been counted to its end. */
    comparison: Comparison;
    labels: string[];
    /** This is called with the kinds of symbol that a search's tree shows, for the legend. */
    onshow: (index: number, shown: LegendKeys) => void;
  }

  /** A box that is lower than this shows no tree, and is only filled with its search's colour. */
  const MIN_TREE_PX = 26;
  const LABEL_HEIGHT_EMS = 3.1;

  const { comparison, labels, onshow }: Props = $props();

  const theme = getTheme();
  let width = $state(0);
  let height = $state(0);
  const measure = $derived(comparison.route.width);
  const ascending = $derived(
    comparison.runs
      .map((run, index) => ({ run, index, amount: run.totals![measure] }))
      .sort((a, b) => a.amount - b.amount),
  );
  const hasAmounts = $derived(ascending.some(({ amount }) => amount > 0));
  const frames = $derived(
    width && height && hasAmounts
      ? layOutNestedFrames(
          ascending.map(({ amount }) => Math.max(1, amount)),
          width,
          height,
          LABEL_HEIGHT_EMS * theme.smallFontSize,
        )
      : [],
  );
  const toStyle = ({ left, top, width, height }: Box) =>
    `left: ${Math.round(left)}px; top: ${Math.round(top)}px; width: ${Math.round(width)}px; height: ${Math.round(height)}px`;
</script>

<!-- Shows each tree in a frame, with the smaller trees drawn to scale in its corner. -->
<div class="card pane">
  <div class="room" bind:clientWidth={width} bind:clientHeight={height}>
    <svg class="fill" aria-hidden="true">
      {#each frames.slice(1) as { connector }, rank (rank)}
        <polygon points={connector.join(' ')} fill={seriesColour(ascending[rank].index)} />
      {/each}
    </svg>
    {#each frames as frame, rank (rank)}
      {const { run, index, amount } = $derived(ascending[rank])}
      {const step = $derived(comparison.toRunStep(run, comparison.player.step))}
      {const isLast = $derived(rank === frames.length - 1)}
      <div
        class="frame"
        role="group"
        aria-label="Search {index + 1}"
        style="{toStyle(frame)}; --series: {seriesColour(index)}"
      >
        <div class={['label small', { isLast }]}>
          <SearchMenu {comparison} search={run.search} {index} {step} label={labels[index]} />
          <span class="muted">
            {formatCompact(amount)}{isLast || rank === 0 ? ` ${measure}` : ''}
            {#if ascending[rank - 1]?.amount}<b
                style:--series={seriesColour(ascending[rank - 1].index)}
              >
                {formatFactor(amount / ascending[rank - 1].amount)}
              </b>{/if}
          </span>
        </div>
        <Deferred>
          <SearchPicture
            {comparison}
            {run}
            snapshot={run.trace.at(step)}
            onshow={(shown) => onshow(index, shown)}
          />
        </Deferred>
      </div>
      {#each frame.inner as box, innerIndex (innerIndex)}
        {const smaller = $derived(ascending[rank - 1 - innerIndex])}
        {const hasTree = $derived(innerIndex === 0 && box.height >= MIN_TREE_PX)}
        <div
          class={['inner', { hasTree }]}
          style="{toStyle(box)}; --series: {seriesColour(smaller.index)}"
          inert
        >
          {#if hasTree}
            <Deferred>
              <SearchPicture
                {comparison}
                run={smaller.run}
                snapshot={smaller.run.trace.at(smaller.run.lastKnownStep)}
              />
            </Deferred>
          {/if}
        </div>
      {/each}
    {/each}
  </div>
  <p class="muted small">
    {#if hasAmounts}The smaller trees are in each tree’s corner, at its scale. Area shows {measure}.{:else}These
      searches make no {measure}, so there is no area to show. Choose Nodes or Steps.{/if}
  </p>
</div>

<style>
  .card {
    padding: 0.2rem 0.6rem 0.25rem;

    :global([data-space='stacked']) & {
      min-height: 36rem;
    }
  }

  .room {
    position: relative;
    flex: 1;
    margin-bottom: 0.25rem;
    contain: size layout;
  }

  polygon {
    opacity: 0.22;
  }

  .frame,
  .inner {
    position: absolute;
    outline: 1.5px solid var(--series);
  }

  .hasTree::after {
    content: '';
    position: absolute;
    inset: 0;
    background: var(--series);
    opacity: 0.16;
  }

  .inner:not(.hasTree) {
    background: color-mix(in srgb, var(--series) 38%, var(--panel));
    outline-width: 1px;
  }

  .label {
    position: absolute;
    bottom: 100%;
    display: flex;
    flex-direction: column;
    align-items: start;
    width: calc(100% + 1.6em);
    padding-bottom: 0.2em;
    line-height: 1.2;
    white-space: nowrap;

    > :global(button) {
      max-width: 100%;
      min-height: 0;
      padding: 0;
      border: 0;
    }

    &.isLast {
      flex-direction: row;
      align-items: baseline;
      gap: 0.6em;
      width: auto;
    }

    b {
      margin-left: 0.15em;
      padding: 0 0.35em;
      border-radius: 1em;
      background: color-mix(in srgb, var(--series) 22%, transparent);
      color: var(--ink);
    }
  }
</style>
