<script lang="ts">
  import type { Comparison } from '../../app/compare/comparison.svelte.ts';
  import { labelsOf } from '../../render/charts/comparison-charts.ts';
  import { treeLegend, type Shown } from '../../render/tree/legend.ts';
  import { statsOf } from '../../text/stats.ts';
  import InTurn from '../controls/InTurn.svelte';
  import Segmented from '../controls/Segmented.svelte';
  import Legend from '../drawing/Legend.svelte';
  import { getLook, getSession } from '../page/context.ts';
  import Charts from './Charts.svelte';
  import SearchPanel from './SearchPanel.svelte';
  import StatsTable from './StatsTable.svelte';
  import Toolbar from './Toolbar.svelte';

  const PARTS = ['trees', 'charts', 'table'] as const;

  const { comparison }: { comparison: Comparison } = $props();
  const session = getSession();
  const { runs } = $derived(comparison);
  const labels = $derived(labelsOf(runs.map(({ search }) => search)));
  const stats = $derived(
    runs.map(
      ({ search, totals }) =>
        totals && { ...statsOf(search, totals), given: search.given, blocked: search.blocked },
    ),
  );
  const columns = $derived(runs.length <= 3 ? runs.length : Math.ceil(runs.length / 2));
  const look = getLook();
  const shown = $state<Shown[]>([]);
  /** A clicker cannot scroll, so a slide has one part at a time. */
  let part = $state<(typeof PARTS)[number]>('trees');
  const shows = (wanted: typeof part) => !look.isSlide || part === wanted;

  /** Past the last step, a clicker goes on to the charts and the table. */
  function click(event: KeyboardEvent) {
    const at = PARTS.indexOf(part);
    const canGoOn = event.key === 'PageDown' && (at > 0 || comparison.transport.atEnd);
    const next = event.key === 'PageUp' ? PARTS[at - 1] : canGoOn ? PARTS[at + 1] : undefined;
    if (!look.isSlide || session.dialog || !next) return;
    part = next;
    event.preventDefault();
  }
</script>

<svelte:document onkeydown={click} />

<div class={['column view', { slide: look.isSlide }]}>
  <div class={['column', { trees: shows('trees') }]}>
    <Toolbar>
      {#if look.isSlide}
        <Segmented
          label="Part"
          options={{ trees: 'Trees', charts: 'Charts', table: 'Table' }}
          value={part}
          onchange={(chosen) => (part = chosen)}
        />
      {/if}
    </Toolbar>
    {#if session.link.student && !session.lab.state?.compared}
      <p class="muted">
        This link cannot carry a student’s search. Run the program in the Lab, and send it here
        again.
      </p>
    {/if}
    {#if shows('trees')}
      <div class="panels {session.link.scale}" style:--columns={columns}>
        {#each runs as run, index (index)}
          <InTurn>
            <SearchPanel {comparison} {run} {index} onshow={(kinds) => (shown[index] = kinds)} />
          </InTurn>
        {/each}
      </div>
      <div class="key">
        <Legend
          label="Legend"
          entries={treeLegend(...shown.slice(0, runs.length).filter(Boolean))}
          fast={comparison.transport.fast}
        />
      </div>
    {/if}
  </div>
  {#if shows('charts')}<InTurn><Charts trends={comparison.trends} {stats} {labels} /></InTurn>{/if}
  {#if shows('table')}<InTurn><StatsTable {runs} {stats} /></InTurn>{/if}
</div>

<style>
  .view {
    flex: 1;
    min-height: 0;
  }

  .key {
    margin-block: -0.4rem;
  }

  .panels {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr);
    grid-auto-rows: minmax(14rem, 1fr);
    gap: var(--gap);

    &.shared {
      grid-auto-rows: minmax(10rem, 1fr);
    }
  }

  :global([data-space='roomy']) {
    .view {
      overflow: hidden auto;
      scrollbar-width: thin;
    }

    /* The charts show their heads, so that it is plain that there is more below. */
    .trees {
      flex: none;
      min-height: calc(100% - 2.6rem);
    }

    .fit {
      grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
      grid-auto-rows: minmax(11rem, 1fr);
    }

    .panels.shared {
      grid-auto-rows: minmax(5.6rem, 1fr);
    }

    .slide .key {
      margin-bottom: -0.15rem;
    }

    .slide .trees {
      flex: 1;
      min-height: 0;

      .panels {
        grid-auto-rows: minmax(0, 1fr);
      }
    }
  }
</style>
