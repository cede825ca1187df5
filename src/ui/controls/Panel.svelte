<script lang="ts">
  import type { Snippet } from 'svelte';

  const { title, tools, children }: { title: string; tools?: Snippet; children: Snippet } =
    $props();
</script>

<section class="card" aria-label={title}>
  <div class="row head">
    <h2>{title}</h2>
    {@render tools?.()}
  </div>
  {@render children()}
</section>

<style>
  section {
    position: relative;
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 0;
    /* Lets the browser reuse the painting of a panel that has not changed. */
    isolation: isolate;
  }

  .head {
    flex: none;
    gap: 0.1rem 0.3rem;
    min-height: 2.2rem;
    padding: 0.2rem 0.35rem 0.2rem 0.75rem;

    > :global(select) {
      min-height: 1.6rem;
      padding-block: 0;
      font-size: var(--small);
    }
  }

  h2 {
    margin-right: 0.4rem;
  }
</style>
