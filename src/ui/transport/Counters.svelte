<script lang="ts">
  import Info from '@lucide/svelte/icons/info';
  import type { Explorer } from '../../app/explore/explorer.svelte.ts';
  import { whole } from '../../notation/numbers.ts';
  import { COUNTER_MEANINGS, countersIn, type CounterName } from '../../text/stats.ts';
  import Menu from '../controls/Menu.svelte';

  const { explorer }: { explorer: Explorer } = $props();
  const { counters } = $derived(explorer.moment);
  const names = $derived(countersIn(explorer.run.totals ?? counters));
  /** The others nearly repeat these, and are in the menu. */
  const onShow = $derived(names.filter((name) => !['steps', 'backtracks', 'nodes'].includes(name)));
  /** Wide enough for the end of the search, so that nothing moves as they count up. */
  const widthOf = (name: CounterName) => {
    const { totals, expectedSteps } = explorer.run;
    // While the end is unknown, one step may be many checks.
    const guess = Math.max(expectedSteps, counters[name] ?? 0);
    return whole((explorer.quiz ? counters : totals)?.[name] ?? guess).length;
  };
</script>

<div class="counters push small">
  <dl class="row">
    {#each onShow as name (name)}
      <div title={COUNTER_MEANINGS[name]}>
        <dt class="muted">
          {name.slice(0, -1)}<span class={{ one: counters[name] === 1 }}>s</span>
        </dt>
        <dd style:width="{widthOf(name) + 0.3}ch">{whole(counters[name] ?? 0)}</dd>
      </div>
    {/each}
  </dl>
  <Menu class="fades" aria-label="All the counters" title="All the counters, and what they mean">
    {#snippet face()}<Info />{/snippet}
    {#each names as name (name)}
      <p><b>{whole(counters[name] ?? 0)} {name}.</b> {COUNTER_MEANINGS[name]}</p>
    {/each}
  </Menu>
</div>

<style>
  .counters {
    display: flex;
    align-items: center;
    gap: 0.1rem;
  }

  dl {
    justify-content: end;
    gap: 0 0.6rem;
  }

  dl div {
    display: flex;
    flex-direction: row-reverse;
    gap: 0.3em;
  }

  /* The plural's letter keeps its room. */
  .one {
    visibility: hidden;
  }

  dd {
    height: 1.4em;
    font-weight: 600;
    text-align: right;
    contain: strict;
  }
</style>
