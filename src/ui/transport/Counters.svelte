<script lang="ts">
  import Info from '@lucide/svelte/icons/info';
  import type { Explorer } from '../../app/explore/explorer.svelte.ts';
  import { whole } from '../../notation/numbers.ts';
  import { COUNTER_MEANINGS, COUNTER_NAMES } from '../../text/stats.ts';
  import Menu from '../controls/Menu.svelte';

  const { explorer }: { explorer: Explorer } = $props();
  const { counters } = $derived(explorer.glance);
  const totals = $derived(explorer.quiz ? undefined : explorer.run.totals);
</script>

<div class="counters push">
  <dl class="row">
    {#each COUNTER_NAMES.filter((name) => name !== 'steps') as name (name)}
      <!-- Wide enough for the total, so that nothing moves as they count up. -->
      <div
        title={COUNTER_MEANINGS[name]}
        style:min-width="{String(totals?.[name] ?? 0).length * 1.2}ch"
      >
        <dt class="muted">{name}</dt>
        <dd>{whole(counters[name])}</dd>
      </div>
    {/each}
  </dl>
  <Menu aria-label="What the counters mean" title="What the counters mean">
    {#snippet face()}<Info />{/snippet}
    {#each COUNTER_NAMES as name (name)}<p><b>{name}</b> {COUNTER_MEANINGS[name]}</p>{/each}
  </Menu>
</div>

<style>
  .counters {
    display: flex;
    align-items: center;
    gap: 0.1rem;
  }

  dl {
    gap: 0 clamp(0.4rem, 1.1vw, 1.1rem);
    font-size: var(--small);
  }

  dl div {
    display: flex;
    flex-direction: column-reverse;
    line-height: 1.2;
    text-align: right;
  }

  dd {
    font-weight: 600;
  }
</style>
