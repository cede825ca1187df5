<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { Snippet } from 'svelte';
  import { getSession } from '../page/context.ts';
  import Notice from './Notice.svelte';

  /** `width` is in rem. */
  const { title, width, children }: { title: string; width: number; children: Snippet } = $props();
  const session = getSession();
  const focusedBefore = document.activeElement as HTMLElement | null;
  const close = () => (session.dialog = undefined);

  function show(dialog: HTMLDialogElement) {
    dialog.showModal();
    return () => {
      dialog.close();
      focusedBefore?.focus();
    };
  }
</script>

<!--
  `cancel` is handled too, because `close` fires a frame later. By then a key may have been pressed
  or another dialog opened.
-->
<dialog
  class="floating"
  aria-label={title}
  closedby="any"
  style:width="{width}rem"
  oncancel={close}
  onclose={({ currentTarget }) => currentTarget.isConnected && close()}
  {@attach show}
>
  <div class="row">
    <h2>{title}</h2>
    <button class="push" aria-label="Close" onclick={close}><X /></button>
  </div>
  <Notice />
  {@render children()}
</dialog>

<style>
  dialog {
    max-width: calc(100vw - 1rem);
    max-height: 92dvh;
    margin: 4dvh auto auto;
    padding: 1rem 1.25rem 1.25rem;

    &[open] {
      display: grid;
      grid-template-columns: minmax(0, 1fr);
      gap: 0.85rem;
    }

    &::backdrop {
      background: rgb(10 12 18 / 0.5);
    }
  }

  h2 {
    font-size: 1.125rem;
  }
</style>
