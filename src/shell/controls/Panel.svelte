<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    title: string;
    /**
     * True if the panel is a picture. On a phone it then has no title, and its tools lie over its
     * corner.
     */
    picture?: boolean;
    tools?: Snippet;
    children: Snippet;
  }

  const { title, picture, tools, children }: Props = $props();
</script>

<section class={['card pane', { picture }]} aria-label={title}>
  <div class="head">
    <h2>{title}</h2>
    <div class="tools fades">{@render tools?.()}</div>
  </div>
  {@render children()}
</section>

<style>
  section {
    position: relative;
    /* Lets the browser reuse the painting of a panel that has not changed. */
    isolation: isolate;
  }

  .head,
  .tools {
    display: flex;
    align-items: center;
    gap: 0.3rem;
  }

  .head {
    flex: none;
    justify-content: space-between;
    min-height: 2rem;
    padding: 0.1rem 0.3rem 0 0.75rem;
  }

  .tools > :global(select) {
    min-height: max(1.6rem, var(--target));
    font-size: var(--small);
  }

  h2 {
    color: var(--muted);
    font-size: var(--small);
    white-space: nowrap;
  }

  :global([data-space='stacked']) :is(.head, .tools) {
    flex-wrap: wrap;
  }

  :global([data-space='stacked']) .picture {
    .head {
      position: absolute;
      right: 0;
      z-index: 1;
    }

    h2 {
      position: absolute;
      right: 0;
      clip-path: inset(50%);
    }
  }
</style>
