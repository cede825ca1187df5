<script lang="ts">
  import type { Snippet } from 'svelte';

  /** Draws a ring at a point of the positioned parent, and shows a card beside it. */
  const { x, y, radius, children }: { x: number; y: number; radius: number; children: Snippet } =
    $props();
  let ring: HTMLElement;

  function place(card: HTMLElement) {
    // Reading these makes Svelte place the card again whenever the ring moves.
    void [x, y, radius];
    // The positioning code is loaded lazily to keep the first view small. If that fails, only the
    // ring shows.
    import('./positioning.ts').then(
      ({ placeBeside }) => {
        if (!card.isConnected) return;
        card.togglePopover(true);
        void placeBeside(ring, card);
      },
      () => {},
    );
  }
</script>

<div
  bind:this={ring}
  class="ring"
  style:left="{x}px"
  style:top="{y}px"
  style:width="{2 * radius}px"
></div>
<div class="floating tip" popover="manual" aria-hidden="true" {@attach place}>
  {@render children()}
</div>

<style>
  div {
    pointer-events: none;
  }

  .ring {
    position: absolute;
    aspect-ratio: 1;
    border: 2px solid var(--ink);
    border-radius: 0.6rem;
    translate: -50% -50%;
  }

  .tip {
    inset: auto;
    gap: 0.6rem;
    width: max-content;
    max-width: min(22rem, 96vw);
    padding: 0.5rem 0.6rem;
    font-size: var(--small);

    &:popover-open {
      display: flex;
    }
  }
</style>
