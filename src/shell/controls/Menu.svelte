<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { HTMLButtonAttributes } from 'svelte/elements';

  interface Props extends Omit<HTMLButtonAttributes, 'children'> {
    /** The content of the button that opens the menu. */
    trigger: Snippet;
    children: Snippet<[close: () => void]>;
  }

  const { trigger, children, ...attributes }: Props = $props();
  const id = $props.id();
  let button: HTMLButtonElement;
  let popover: HTMLElement;
  let open = $state(false);

  let isLoading = $state(true);

  // The positioning code is loaded lazily to keep the first view small. The menu opens even if that
  // fails.
  $effect(() => {
    if (!open) return;
    const positioning = import('./positioning.ts')
      .then(
        ({ keepBelow }) => popover && keepBelow(button, popover),
        () => undefined,
      )
      .finally(() => (isLoading = false));
    return () => void positioning.then((cleanUp) => cleanUp?.());
  });
</script>

<button bind:this={button} popovertarget={id} {...attributes}>{@render trigger()}</button>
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
