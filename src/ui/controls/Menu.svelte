<script lang="ts">
  import { autoUpdate, computePosition, flip, offset, shift } from '@floating-ui/dom';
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

  async function place() {
    const { x, y } = await computePosition(button, popover, {
      strategy: 'fixed',
      placement: 'bottom-end',
      middleware: [offset(4), flip(), shift({ padding: 8, crossAxis: true })],
    });
    Object.assign(popover?.style ?? {}, { left: `${x}px`, top: `${y}px` });
  }

  $effect(() => (open ? autoUpdate(button, popover, place) : undefined));
</script>

<button bind:this={button} popovertarget={id} {...attributes}>{@render face()}</button>
<div
  bind:this={popover}
  {id}
  class="floating"
  popover="auto"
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
