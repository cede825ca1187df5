<script lang="ts">
  import Info from '@lucide/svelte/icons/info';
  import type { Meaning } from '../../render/palette.ts';
  import { SYMBOLS } from '../../render/symbols.ts';
  import Menu from '../controls/Menu.svelte';
  import Symbol from '../drawing/Symbol.svelte';

  const KEY: [Meaning, string][] = [
    ['checking', 'A safe square, or an option that waits for its turn'],
    ['attacked', 'An attacked square. A line leads to the attacker.'],
    ['placed', 'The queen just placed'],
    ['undone', 'A queen stood here, and was lifted off again'],
    ['solution', 'A solution'],
  ];
</script>

<Menu aria-label="Key to the marks" title="Key to the marks" class="muted">
  {#snippet face()}<Info />{/snippet}
  {#each KEY as [meaning, text] (meaning)}<p class="row">
      <Symbol symbol={SYMBOLS[meaning]} />{text}
    </p>{/each}
  <p class="muted">
    Thin rays show where a check looks for attackers. A number at the edge counts that line’s
    options. A framed queen was set by hand and never moves, and a hatched square is blocked.
  </p>
</Menu>

<style>
  .row {
    flex-wrap: nowrap;
  }
</style>
