<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { HTMLButtonAttributes } from 'svelte/elements';

  interface Props extends Omit<HTMLButtonAttributes, 'children'> {
    /** What the button shows. */
    face: Snippet;
    children: Snippet<[close: () => void]>;
  }

  const { face, children, ...attributes }: Props = $props();
  const id = $props.id();
  let button: HTMLButtonElement;
  let popover: HTMLElement;
  let open = $state(false);

  let isLoading = $state(true);

  // Placing is loaded late, to keep the first view light. If that fails, the menu still opens.
  $effect(() => {
    if (!open) return;
    const kept = import('./placing.ts')
      .then(
        ({ keepBelow }) => popover && keepBelow(button, popover),
        () => undefined,
      )
      .finally(() => (isLoading = false));
    return () => void kept.then((stop) => stop?.());
  });
</script>

<button bind:this={button} popovertarget={id} {...attributes}>{@render face()}</button>
<div
  bind:this={popover}
  {id}
  class="floating"
  popover="auto"
  style:opacity={isLoading ? 0 : undefined}
  onbeforetoggle={({ newState }) => queueMicrotask(() => (open = newState === 'open'))}
>
  {#if open}<div class="column">{@render children(() => popover.hidePopover())}</div>{/if}
</div>

<style>
  [popover] {
    inset: auto;
    width: max-content;
    max-width: min(22rem, 100vw - 1rem);
    max-height: calc(100dvh - 1rem);
    padding: 0.75rem;
    font-size: var(--body);
    font-weight: 400;
    white-space: normal;
  }
</style>
