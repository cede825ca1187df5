<script lang="ts">
  import { legendOf } from '../../render/tree/legend.ts';
  import Symbol from '../drawing/Symbol.svelte';
  import { getSession } from '../page/context.ts';

  const session = getSession();
  const begun = $derived(session.activity.runs.filter((run) => run.lastKnownStep));
  const legend = $derived(legendOf(begun.map(({ trace }) => trace)));
</script>

<ul class="row muted small" aria-label="Legend">
  {#each legend as symbol (symbol.label)}<li><Symbol {symbol} />{symbol.label}</li>{/each}
</ul>

<style>
  ul {
    flex: 0 1 auto;
    gap: 0 0.8rem;
    padding: 0.1rem 0.75rem 0.2rem;
  }

  li {
    display: flex;
    align-items: center;
    gap: 0.2rem;
  }
</style>
