<script lang="ts">
  import Info from '@lucide/svelte/icons/info';
  import { JUMP, SKIPPED, SYMBOLS, type Symbol as Sign } from '../../render/symbols.ts';
  import Menu from '../controls/Menu.svelte';
  import Symbol from '../drawing/Symbol.svelte';
  import { getSession } from '../page/context.ts';

  const KEY: [Sign, string][] = [
    [SYMBOLS.checking, 'A safe square, or an option that waits for its turn'],
    [SYMBOLS.attacked, 'An attacked square. A line leads to the attacker.'],
    [SYMBOLS.placed, 'The queen just placed'],
    [SYMBOLS.undone, 'A queen stood here, and was lifted off again'],
    [SYMBOLS.solution, 'A solution'],
  ];
  const JUMP_KEY: [Sign, string][] = [
    [
      JUMP,
      'A jump from a dead end to the latest queen that it blames. Blamed queens are shaded. A square blames its earliest attacker, since moving a later one would not free it.',
    ],
    [SKIPPED, 'A square that is never tried, since it could not help'],
  ];

  const session = getSession();
</script>

<Menu aria-label="Key to the marks" title="Key to the marks" class="muted">
  {#snippet face()}<Info />{/snippet}
  {#each session.explorer?.run.trace.hasJumps ? [...KEY, ...JUMP_KEY] : KEY as [symbol, text] (text)}<p
      class="row"
    >
      <Symbol {symbol} />{text}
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
