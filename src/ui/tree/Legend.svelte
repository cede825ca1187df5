<script lang="ts">
  import { LEGEND } from '../../render/tree/legend.ts';
  import Symbol from '../drawing/Symbol.svelte';
</script>

<ul class="row muted small" aria-label="Legend">
  {#each LEGEND as symbol (symbol.label)}<li><Symbol {symbol} />{symbol.label}</li>{/each}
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
