<script lang="ts">
  import { untrack } from 'svelte';
  import type { LegendEntry } from '../../core/drawing/symbols.ts';
  import { trackMaxHeight } from '../page/max-height.ts';
  import SymbolIcon from './SymbolIcon.svelte';

  interface Props {
    label: string;
    entries: readonly LegendEntry[];
    /** During fast playback entries are only added, because removing them would make it flicker. */
    fast?: boolean;
    /** The number of rows to reserve space for. */
    rows?: number;
    note?: string;
  }

  const { label, entries, fast, rows = 1, note }: Props = $props();
  let listed = $state.raw<readonly LegendEntry[]>([]);

  $effect.pre(() => {
    const kept = fast ? untrack(() => listed) : [];
    const added = entries.filter((entry) => !kept.includes(entry));
    if (!fast || added.length) listed = [...kept, ...added];
  });
</script>

<ul class="legend row muted small" aria-label={label} style:--rows={rows} {@attach trackMaxHeight}>
  {#each listed as symbol (symbol.label)}<li><SymbolIcon {symbol} />{symbol.label}</li>{/each}
  {#if note}<li>{note}</li>{/if}
</ul>

<style>
  ul {
    flex: none;
    align-content: center;
    gap: 0 0.9em;
    min-height: max(var(--rows) * 1.25em + 0.4rem, var(--tallest, 0px));
    padding: 0.2rem 0.75rem;
    line-height: 1.25;
    contain: content;
  }

  li {
    display: flex;
    align-items: center;
    gap: 0.25em;
  }
</style>
