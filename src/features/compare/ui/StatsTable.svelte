<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import { COUNTER_NAMES, MEASURES } from '../../../core/counters.ts';
  import { formatCompact, formatInteger } from '../../../core/text/format.ts';
  import { describeSetSquares } from '../../../problems/queens/sentences/puzzle.ts';
  import { isQueensTrace } from '../../../problems/queens/state-space.ts';
  import { getSession, getTheme } from '../../../shell/page/context.ts';
  import { download } from '../../../shell/page/download.ts';
  import { seriesColour } from '../charts/series.ts';
  import type { Comparison } from '../comparison.svelte.ts';
  import { measureComparably, formatFactor } from '../sentences.ts';
  import { formatComparisonCsv, hasDefaultInput, type ComparedStats } from '../stats.ts';
  import Panel from '../../../shell/controls/Panel.svelte';
  import SearchMenu from './SearchMenu.svelte';

  interface Props {
    comparison: Comparison;
    stats: (ComparedStats | undefined)[];
    labels: string[];
  }

  const { comparison, stats, labels }: Props = $props();
  const { runs } = $derived(comparison);
  const theme = getTheme();
  const session = getSession();
  const counted = $derived(stats.filter((row) => !!row));
  const measure = $derived(comparison.route.width);
  /** The overlay shows only two searches, so there the table has each one's menu. */
  const isOverlay = $derived(comparison.route.scale === 'overlay' && !theme.isSlide);
  const amounts = $derived.by(() => {
    // A trace is not reactive, so its totals are read again when a count ends.
    void stats;
    return measureComparably(
      runs.map(({ trace }) => trace),
      measure,
    );
  });
  /**
   * True if the table is beside the trees. It then has room only for the nodes, checks and steps.
   */
  const isNarrow = $derived(theme.isLargeScreen && !theme.isSlide);
  const counterNames = $derived(isNarrow ? MEASURES : COUNTER_NAMES);
  /** True if the rows are one search at growing n. Each is then compared with the row above. */
  const showsGrowth = $derived(
    runs.every(({ search }, index) => {
      if (!hasDefaultInput(search)) return false;
      if (index === 0) return true;
      const above = runs[index - 1].search;
      return search.n > above.n && search.strategy === above.strategy && search.goal === above.goal;
    }),
  );

  function save() {
    const isComplete = counted.length === runs.length;
    download(
      `queenscope-comparison${isComplete ? '' : '-unfinished'}.csv`,
      formatComparisonCsv(counted, measure),
    );
    if (isComplete) return;
    const text = `That file is unfinished: it has ${counted.length} of the ${runs.length} searches. Download it again once they are counted.`;
    session.notice = { text, isNote: true };
  }
</script>

<Panel title="Counters">
  {#snippet tools()}
    <button class="push small" onclick={save}><Download />Download CSV</button>
  {/snippet}
  <!-- A scrollable area must be reachable by keyboard. -->
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <div class="scroller" role="group" aria-label="Table of counters" tabindex="0">
    <table class={{ small: isNarrow }}>
      <thead>
        <tr>
          <th scope="col">search</th>
          {#each counterNames as name (name)}
            <th
              scope="col"
              class={{ chosen: name === measure }}
              title={session.presenter.counterMeanings[name]}
            >
              {name}
            </th>
          {/each}
          <th
            scope="col"
            title="Its {measure}, as a multiple of those {showsGrowth
              ? 'in the row above'
              : 'in the first row'}"
          >
            {showsGrowth ? 'growth' : 'ratio'}
          </th>
        </tr>
      </thead>
      <tbody>
        {#each runs as { search, trace }, index (index)}
          {const row = $derived(stats[index])}
          <tr>
            <th scope="row">
              <span class="name">
                <span class="swatch" style:background={seriesColour(index)}></span>
                {#if isOverlay}
                  <SearchMenu {comparison} {search} {index} step={0} label={labels[index]} />
                {:else}
                  {labels[index]}
                {/if}
              </span>
              {#if isQueensTrace(trace) && !hasDefaultInput(search)}<div class="muted small">
                  {describeSetSquares(trace.search, session.notation)}
                </div>{/if}
            </th>
            {#if row}
              {const [base, own] = $derived([amounts[showsGrowth ? index - 1 : 0], amounts[index]])}
              {#each counterNames as name (name)}
                <td class={{ chosen: name === measure }} title={formatInteger(row[name])}>
                  {#if name === 'nodes' && row.moves !== undefined}–{:else}{isNarrow &&
                    row[name] >= 1e6
                      ? formatCompact(row[name])
                      : formatInteger(row[name])}{/if}
                </td>
              {/each}
              <td>{index && base && own ? formatFactor(own / base) : ''}</td>
            {:else}
              <td class="muted" colspan={counterNames.length + 1}>not counted yet</td>
            {/if}
          </tr>
        {/each}
      </tbody>
    </table>
  </div>
</Panel>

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
    padding: 0.12rem 0.5rem;
    border-top: 1px solid var(--line);
    font-weight: 400;
    text-align: right;

    &:first-child {
      text-align: left;
    }

    &.chosen {
      font-weight: 600;
    }
  }

  /* Beside the trees, a name wraps into the room that the numbers leave, and is never cut. */
  .small {
    :is(th, td):not(:first-child) {
      padding-inline: 0 0.6rem;
    }

    th[scope='row'] {
      width: 100%;
      min-width: 5.5rem;
      white-space: normal;
    }
  }

  .name {
    display: flex;
    align-items: center;
    gap: 0.4rem;

    > :global(button) {
      justify-content: start;
      min-height: 1.5rem;
      padding: 0;
      line-height: 1.15;
      text-align: left;
      white-space: inherit;
    }
  }

  th div {
    white-space: normal;
  }

  .swatch {
    flex: none;
    width: 0.25rem;
    height: 0.9em;
    border-radius: 2px;
  }

  /* A slide cannot be scrolled. */
  :global([data-layout='present']) table {
    white-space: normal;

    :is(th, td) {
      padding: 0.15rem 0.4rem;
      line-height: 1.15;
    }
  }

  thead {
    color: var(--muted);
    font-size: var(--small);
  }
</style>
