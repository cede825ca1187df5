<script lang="ts">
  import { isLocalSearch } from '../../../core/search.ts';
  import { formatInteger, plural } from '../../../core/text/format.ts';
  import type { FoundSolution } from '../../../core/trace/trace.ts';
  import { isQueens } from '../../../problems/queens/rules/search.ts';
  import { MAX_SUMMARY_SIZE } from '../../../problems/queens/rules/solution-summary.ts';
  import type { QueensTrace } from '../../../problems/queens/state-space.ts';
  import { getSession } from '../../../shell/page/context.ts';
  import type { SolutionList } from '../solution-list.svelte.ts';
  import CountProgress from '../../../shell/controls/CountProgress.svelte';
  import GoToSolution from './GoToSolution.svelte';
  import JobProgress from '../../../shell/controls/JobProgress.svelte';
  import Panel from '../../../shell/controls/Panel.svelte';
  import Segmented from '../../../shell/controls/Segmented.svelte';
  import AnotherSeed from '../../../shell/header/AnotherSeed.svelte';
  import SymmetryClasses from './SymmetryClasses.svelte';
  import ExportSolutions from './ExportSolutions.svelte';
  import HeatMap from './HeatMap.svelte';
  import SolutionGrid from './SolutionGrid.svelte';

  const { model: list }: { model: SolutionList } = $props();
  const session = getSession();
  const { run, count, grouping } = $derived(list);
  const summary = $derived(grouping?.summary);
  const { presenter } = $derived(session);
  const hasSymmetry = $derived(isQueens(run.search));
  const grouped = $derived(hasSymmetry && list.route.group === 'symmetry');
  const whyUnsolvable = $derived(presenter.explainUnsolvable());
  const isEmpty = $derived(!!whyUnsolvable || (!!run.totals && !count));
  /** True if the user asked for a solution that the count has not reached yet. */
  const isAwaited = $derived(!run.totals && (list.scrolledTo ?? 0) > count);

  /** The thumbnails are larger when there are only a few, and on a large board. */
  const thumbnailRem = $derived(count <= 4 ? 12 : run.search.n > 12 ? 9 : 8);

  function open({ number, step }: FoundSolution) {
    // The browser's Back button then returns to this tile.
    list.show(number);
    session.change({ view: 'explore', mode: 'watch', step });
  }
</script>

{#snippet summaryPlaceholder(featureName: string)}
  <p class="muted note">
    {#if !grouping}
      {featureName} is limited to n ≤ {MAX_SUMMARY_SIZE}.
    {:else if !run.totals}
      {featureName} waits for the count.
    {:else}
      <JobProgress job={grouping.job} fraction={grouping.fraction} />
    {/if}
  </p>
{/snippet}

<div class="view">
  <div class="list">
    <Panel
      title={isEmpty
        ? isLocalSearch(run.search)
          ? 'None found'
          : 'No solutions'
        : `${plural(count, 'solution')}${run.totals ? '' : ' so far'}`}
    >
      {#snippet tools()}
        <CountProgress {run} />
        {#if isAwaited}<span class="muted small">
            Solution {formatInteger(list.scrolledTo!)} is still to come.
          </span>{/if}
        {#if count}
          <span class="push"></span>
          {#if !grouped}<GoToSolution go={(text) => list.showTyped(text)} />{/if}
          {#if hasSymmetry}<Segmented
              label="Grouping"
              options={{ none: 'In the order found', symmetry: 'By symmetry' }}
              value={list.route.group}
              onchange={(group) => session.change({ group })}
            />{/if}
        {/if}
      {/snippet}
      {#if isEmpty}
        <div class="column note">
          <p role="status">
            {whyUnsolvable
              ? `No solution exists, since ${whyUnsolvable}.`
              : presenter.describeEnding(0)}
          </p>
          {#if isLocalSearch(run.search)}<AnotherSeed />{/if}
          <button
            class="outlined"
            onclick={() => session.change({ view: 'explore', mode: 'watch', step: run.total ?? 0 })}
          >
            See the search
          </button>
        </div>
      {:else if !grouped}
        {#key list}<SolutionGrid
            trace={run.trace}
            {presenter}
            {count}
            size={thumbnailRem}
            bind:scrolledTo={() => list.scrolledTo, (scrolledTo) => (list.scrolledTo = scrolledTo)}
            highlighted={list.highlighted}
            onopen={open}
          />{/key}
      {:else if summary}
        {#key list}<SymmetryClasses
            {list}
            trace={run.trace as QueensTrace}
            {summary}
            onopen={open}
          />{/key}
      {:else}
        {@render summaryPlaceholder('Grouping by symmetry')}
      {/if}
    </Panel>
  </div>
  {#if !isEmpty}
    <div class="column side">
      {#if hasSymmetry}<Panel title="How often each square holds a queen">
          {#if summary}<HeatMap heat={summary.heat} {count} />{:else}{@render summaryPlaceholder(
              'The heat map',
            )}{/if}
        </Panel>{/if}
      <ExportSolutions {list} />
    </div>
  {/if}
</div>

<style>
  .view,
  .list {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: var(--gap);
    min-width: 0;
    min-height: 0;
  }

  .list {
    flex: 0 0 max(22rem, 72vh);
  }

  .side > :global(*) {
    flex: none;
  }

  .note {
    align-items: center;
    margin: auto;
    padding: 1.5rem 1rem;
    font-size: 0.875rem;
  }

  :global([data-space='large']) {
    .view {
      flex-direction: row;
    }

    .list {
      flex: 1;
    }

    .side {
      width: min(23rem, 34%);
      overflow: auto;
    }
  }
</style>
