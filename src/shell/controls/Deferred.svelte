<script lang="ts">
  import type { Snippet } from 'svelte';
  import { scheduleRender } from '../page/deferred-rendering.ts';

  const { children }: { children: Snippet } = $props();
  let isReady = $state(false);
  scheduleRender(() => (isReady = true));
</script>

<!--
  Renders its children in a later task if the current one is already long, to keep the page
  responsive.
-->
{#if isReady}{@render children()}{/if}
