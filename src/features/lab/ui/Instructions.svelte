<!-- A page of text that stands where the verdict will be. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { HTMLAttributes } from 'svelte/elements';

  const { children, ...attributes }: HTMLAttributes<HTMLElement> & { children: Snippet } = $props();
</script>

<section class="card" aria-label="Verdict" {...attributes}>
  <div class="column">{@render children()}</div>
</section>

<style>
  section {
    display: flex;
    flex: 1;
    padding: 1.25rem;
    overflow: auto;
    font-size: var(--prose);
  }

  div {
    gap: 1.25rem;
    min-width: 0;
    max-width: 46rem;
    margin: auto;
  }

  div :global(h2) {
    margin-bottom: 0.3rem;
    font-size: 1.25rem;
  }
</style>
