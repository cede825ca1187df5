<script lang="ts">
  import type { HTMLInputAttributes } from 'svelte/elements';
  import type { ViewModel } from '../view-model.ts';
  import { getSession } from '../page/context.ts';
  import { isShortcutInNumberField } from '../page/keys.svelte.ts';

  interface Props extends HTMLInputAttributes {
    /** The field shows this except while the user is typing. */
    value: string;
    /**
     * Called with the typed text on Enter, or when the field loses the focus. If it returns false,
     * the text was refused, and stays in the field to be corrected.
     */
    oncommit: (text: string) => unknown;
    /** Called with each change of what is being typed, and with undefined when the typing ends. */
    ondraft?: (text: string | undefined) => void;
  }

  const { value, oncommit, ondraft, ...attributes }: Props = $props();
  const session = getSession();
  let typed = $state.raw<{ text: string | undefined; model: ViewModel; isRefused?: boolean }>();
  /**
   * Returns the text that is typed but not committed. It is dropped when the view model changes, as
   * it may after Back.
   */
  const getDraft = () => (typed?.model === session.model ? typed.text : undefined);

  let input: HTMLInputElement;

  // A new value clears the selection, and typing would then add to the value instead of replacing it.
  $effect(() => {
    void value;
    if (getDraft() === undefined && document.activeElement === input) input.select();
  });

  function setDraft(text: string | undefined) {
    typed = { text, model: session.model };
    ondraft?.(text);
  }

  export function commit() {
    const text = getDraft();
    if (text === undefined || typed!.isRefused) return;
    if (oncommit(text) === false) typed = { ...typed!, isRefused: true };
    else setDraft(undefined);
  }

  /** Enter and Escape both release the focus, so that the keys control playback again. */
  function onKeyDown(event: KeyboardEvent & { currentTarget: HTMLInputElement }) {
    const text = getDraft();
    if (text !== undefined && attributes.type === 'number' && isShortcutInNumberField(event)) {
      commit();
      // The key's shortcut would dismiss the error message about an invalid number.
      if (Number(text) !== Number(value)) event.preventDefault();
    }
    if (event.key !== 'Enter' && event.key !== 'Escape') return;
    if (text !== undefined) event.preventDefault();
    if (event.key === 'Enter') commit();
    else setDraft(undefined);
    event.currentTarget.blur();
  }
</script>

<!-- The commit on blur is delayed, because state must not change while the field is unmounted. -->
<input
  bind:this={input}
  {...attributes}
  aria-invalid={getDraft() !== undefined && typed?.isRefused}
  value={getDraft() ?? value}
  onfocus={({ currentTarget }) => currentTarget.select()}
  oninput={({ currentTarget }) => setDraft(currentTarget.value)}
  onchange={commit}
  onblur={() => queueMicrotask(commit)}
  onkeydown={onKeyDown}
/>
