<script lang="ts">
  import type { Snippet } from 'svelte';
  import { inTurn } from '../page/turns.ts';

  const { children }: { children: Snippet } = $props();
  let isDue = $state(false);
  inTurn(() => (isDue = true));
</script>

{#if isDue}{@render children()}{/if}
