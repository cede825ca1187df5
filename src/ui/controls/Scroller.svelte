<script lang="ts">
  import type { Snippet } from 'svelte';
  import { clamp } from '../../render/tree/viewport.ts';

  interface Props {
    label: string;
    /** The child to keep in view. */
    index: number;
    /** Changes when the children do. */
    content: unknown;
    children: Snippet;
  }

  const { label, index, content, children }: Props = $props();
  let box: HTMLElement;
  let height = $state(0);
  const shown = $derived(index);

  // Not scrollIntoView, which would move the page too.
  function keepInView() {
    const child = box.children[shown] as HTMLElement | undefined;
    if (!child) return;
    const top = child.offsetTop;
    box.scrollTop = clamp(box.scrollTop, top + child.offsetHeight + 6 - height, top);
  }

  // Measuring before the next frame would lay out the whole page in the task that has just built it.
  $effect(() => {
    void [content, shown, height];
    const request = requestAnimationFrame(keepInView);
    return () => cancelAnimationFrame(request);
  });
</script>

<!-- What scrolls must be reachable by keyboard. -->
<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<div bind:this={box} bind:clientHeight={height} role="group" aria-label={label} tabindex="0">
  {@render children()}
</div>

<style>
  div {
    position: relative;
    display: flex;
    flex: 1;
    flex-wrap: wrap;
    align-content: start;
    margin-bottom: 0.3rem;
    overflow: auto;
    outline-offset: -2px;
    scrollbar-width: thin;
    contain: strict;
  }
</style>
