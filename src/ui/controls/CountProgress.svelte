<script lang="ts">
  import { compact, timeLeft } from '../../notation/numbers.ts';
  import type { Run } from '../../player/run.svelte.ts';

  const { run }: { run: Run } = $props();
  const { fraction, secondsLeft } = $derived(run.progress);
</script>

{#if !run.totals && !run.failure}
  <span class="muted small">
    {#if run.search.goal === 'first'}
      <progress aria-label="Counting"></progress>
    {:else}
      <progress aria-label="Counting" value={fraction ?? 0}></progress>
    {/if}
    counting, {secondsLeft === undefined
      ? `${compact(run.reach)} steps so far`
      : timeLeft(secondsLeft)}
  </span>
{/if}

<style>
  span {
    display: inline-flex;
    align-items: center;
    gap: 0.4rem;
    white-space: nowrap;
  }
</style>
