<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import { comparisonCsv } from '../../io/stats-csv.ts';
  import { percentage, whole } from '../../notation/numbers.ts';
  import type { Run } from '../../playback/run.svelte.ts';
  import { strategyName } from '../../solvers/index.ts';
  import { describePuzzle, describeSetSquares } from '../../text/sentences.ts';
  import {
    COUNTER_MEANINGS,
    COUNTER_NAMES,
    growthOf,
    shareUnvisited,
    type ComparedStats,
  } from '../../text/stats.ts';
  import Panel from '../controls/Panel.svelte';
  import { getSession } from '../page/context.ts';
  import { download } from '../page/download.ts';

  const { runs, stats }: { runs: readonly Run[]; stats: (ComparedStats | undefined)[] } = $props();
  const session = getSession();
  const counted = $derived(stats.filter((row) => !!row));

  function save() {
    const isWhole = counted.length === runs.length;
    download(`queenscope-comparison${isWhole ? '' : '-unfinished'}.csv`, comparisonCsv(counted));
    if (isWhole) return;
    const text = `That file is unfinished: it has ${counted.length} of the ${runs.length} searches. Download it again once they are counted.`;
    session.notice = { text, isNote: true };
  }
</script>

<div>
  <Panel title="Counters">
    {#snippet tools()}
      <button class="push" onclick={save}>
        <Download />Download CSV
      </button>
    {/snippet}
    <!-- What scrolls must be reachable by keyboard. -->
    <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
    <div class="scroller" role="group" aria-label="Table of counters" tabindex="0">
      <table>
        <thead>
          <tr>
            <th scope="col">search</th>
            {#each COUNTER_NAMES as name (name)}<th scope="col" title={COUNTER_MEANINGS[name]}>
                {name}
              </th>{/each}
            <th scope="col">growth in steps</th>
            <th scope="col">never visited</th>
          </tr>
        </thead>
        <tbody>
          {#each runs as { search }, index (index)}
            {const row = $derived(stats[index])}
            <tr>
              <th scope="row">
                {describePuzzle(search)}
                <span class="muted">
                  {strategyName(search.strategy)}{search.goal === 'first' ? ', first solution' : ''}
                </span>
                <div class="muted small">{describeSetSquares(search, session.notation)}</div>
              </th>
              {#if row}
                {const growth = $derived(growthOf(row, counted))}
                {#each COUNTER_NAMES as name (name)}<td>{whole(row[name])}</td>{/each}
                <td>
                  {#if growth}{growth.factor < 100
                      ? growth.factor.toFixed(1)
                      : whole(growth.factor)} ×
                    <span class="muted">those of n = {growth.from}</span>{:else}–{/if}
                </td>
                <td>{percentage(shareUnvisited(row))}</td>
              {:else}
                <td class="muted" colspan={COUNTER_NAMES.length + 2}>not counted yet</td>
              {/if}
            </tr>
          {/each}
        </tbody>
      </table>
    </div>
    <p class="muted small">
      Steps are not equal work: a prune is one step but many checks, and one test of a full board
      looks at many pairs. “Never visited” is the share of the tree of all nⁿ ways to put one queen
      in each row that the search does not enter.
    </p>
  </Panel>
</div>

<style>
  .scroller {
    overflow-x: auto;
  }

  table {
    width: 100%;
    border-collapse: collapse;
    white-space: nowrap;
  }

  th,
  td {
    padding: 0.3rem 0.75rem;
    border-bottom: 1px solid var(--line);
    font-weight: 400;
    text-align: right;

    &:first-child {
      text-align: left;
    }
  }

  /* A slide cannot be scrolled. */
  :global([data-layout='present']) table {
    white-space: normal;

    :is(th, td) {
      padding: 0.15rem 0.4rem;
      line-height: 1.15;
    }

    span {
      white-space: nowrap;
      font-size: var(--small);
    }
  }

  thead {
    color: var(--muted);
    font-size: var(--small);
  }

  p {
    padding: 0.5rem 0.75rem;
  }
</style>
