<script lang="ts">
  import type { Verdict } from '../../grading/marks.ts';
  import { SYMBOLS, type Symbol } from '../../../core/drawing/symbols.ts';
  import SymbolIcon from '../../../shell/drawing/SymbolIcon.svelte';

  const QUESTION: Symbol = {
    colour: 'ink',
    path(path, x, y) {
      path.move(x - 3, y - 2.5);
      path.curve(x - 3, y - 6.5, x + 3.2, y - 6.5, x + 3, y - 2.5);
      path.curve(x + 2.8, y - 0.5, x, y - 0.6, x, y + 1.6);
      path.circle(x, y + 5, 0.3);
    },
  };

  const LOOKS: Record<Verdict, Symbol> = {
    right: SYMBOLS.solution,
    partial: SYMBOLS.checking,
    unsure: QUESTION,
    wrong: SYMBOLS.rejected,
    failed: SYMBOLS.rejected,
  };

  const { verdict, name = verdict }: { verdict: Verdict; name?: string } = $props();
</script>

<strong style:color="var(--{LOOKS[verdict].colour})">
  <SymbolIcon symbol={LOOKS[verdict]} />{name}
</strong>

<style>
  strong {
    display: inline-flex;
    align-items: center;
    gap: 0.35em;
    white-space: nowrap;
  }
</style>
