<script lang="ts">
  import type { Verdict } from '../../lab/marks.ts';
  import { SYMBOLS } from '../../render/symbols.ts';
  import SymbolIcon from '../drawing/SymbolIcon.svelte';

  const MEANINGS = {
    right: 'solution',
    partial: 'checking',
    wrong: 'attacked',
    failed: 'attacked',
  } as const;

  const { verdict, name = verdict }: { verdict: Verdict; name?: string } = $props();
</script>

<strong style:color="var(--{MEANINGS[verdict]})">
  <SymbolIcon symbol={SYMBOLS[MEANINGS[verdict]]} />{name}
</strong>

<style>
  strong {
    display: inline-flex;
    align-items: center;
    gap: 0.35em;
    white-space: nowrap;
  }
</style>
