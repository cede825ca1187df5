<script lang="ts">
  import { showSolution } from '../../app/go-to.ts';
  import type { Gallery } from '../../app/solutions/gallery.svelte.ts';
  import { describeClosedLine } from '../../notation/closed-line.ts';
  import { plural, whole } from '../../notation/numbers.ts';
  import { MAX_SUMMARY_SIZE } from '../../puzzle/solution-summary.ts';
  import { isLocalSearch } from '../../solvers/index.ts';
  import { describeEnding } from '../../text/sentences.ts';
  import type { FoundSolution } from '../../trace/trace.ts';
  import CountProgress from '../controls/CountProgress.svelte';
  import GoToSolution from '../controls/GoToSolution.svelte';
  import JobProgress from '../controls/JobProgress.svelte';
  import Panel from '../controls/Panel.svelte';
  import Segmented from '../controls/Segmented.svelte';
  import AnotherSeed from '../local/AnotherSeed.svelte';
  import { getSession } from '../page/context.ts';
  import Classes from './Classes.svelte';
  import ExportSolutions from './ExportSolutions.svelte';
  import HeatMap from './HeatMap.svelte';
  import InOrder from './InOrder.svelte';

  const { gallery }: { gallery: Gallery } = $props();
  const session = getSession();
  const { run, count, grouping } = $derived(gallery);
  const summary = $derived(grouping?.summary);
  const grouped = $derived(session.link.group === 'symmetry');
  const closedLine = $derived(describeClosedLine(run.search, session.notation));
  const isEmpty = $derived(!!closedLine || (!!run.totals && !count));
  const isAwaited = $derived(!run.totals && (gallery.place ?? 0) > count);

  function open({ number, step }: FoundSolution) {
    // Back then returns to this tile.
    gallery.show(number);
    session.change({ view: 'explore', mode: 'watch', step });
  }
</script>

{#snippet noSummary(what: string)}
  <p class="muted note">
    {#if !grouping}
      {what} is limited to n ≤ {MAX_SUMMARY_SIZE}.
    {:else if !run.totals}
      {what} waits for the count.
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
            Solution {whole(gallery.place!)} is still to come.
          </span>{/if}
        {#if count}
          <span class="push"></span>
          {#if !grouped}<GoToSolution go={(text) => showSolution(session, gallery, text)} />{/if}
          <Segmented
            label="Grouping"
            options={{ none: 'In the order found', symmetry: 'By symmetry' }}
            value={session.link.group}
            onchange={(group) => session.change({ group })}
          />
        {/if}
      {/snippet}
      {#if isEmpty}
        <div class="column note">
          <p role="status">
            {closedLine
              ? `No solution exists, since ${closedLine}.`
              : describeEnding(run.search, 0)}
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
        {#key gallery}<InOrder
            trace={gallery.run.trace}
            count={gallery.count}
            size={gallery.count <= 4 ? 12 : gallery.run.search.n > 12 ? 9 : 8}
            bind:place={() => gallery.place, (place) => (gallery.place = place)}
            marked={gallery.marked}
            onopen={open}
          />{/key}
      {:else if summary}
        {#key gallery}<Classes {gallery} {summary} onopen={open} />{/key}
      {:else}
        {@render noSummary('Grouping by symmetry')}
      {/if}
    </Panel>
  </div>
  {#if !isEmpty}
    <div class="column side">
      <Panel title="How often each square holds a queen">
        {#if summary}<HeatMap heat={summary.heat} {count} />{:else}{@render noSummary(
            'The heat map',
          )}{/if}
      </Panel>
      <ExportSolutions {gallery} />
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

  :global([data-space='roomy']) {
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
