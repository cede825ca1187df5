<script lang="ts">
  import Info from '@lucide/svelte/icons/info';
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import X from '@lucide/svelte/icons/x';
  import { getSession } from '../page/context.ts';

  const session = getSession();
  const latest = $derived(session.notice ?? session.failure);
  let frozen = $state.raw<{ notice: typeof latest }>();
  const notice = $derived(frozen ? frozen.notice : latest);

  /**
   * Pressing a button commits the field that had the focus, which may add or remove a notice. That
   * would move the button from under the pointer, so the change waits for the end of the click.
   */
  function freeze({ target, button }: MouseEvent) {
    const leavesField = document.activeElement instanceof HTMLInputElement;
    if (leavesField && !button && (target as Element).closest('button, a')) frozen = { notice };
  }

  const unfreeze = () => frozen && setTimeout(() => (frozen = undefined));
</script>

<svelte:window onmousedowncapture={freeze} onmouseupcapture={unfreeze} ondragend={unfreeze} />

{#if notice}
  <div class={['card', { error: !notice.isNote }]}>
    {#if notice.isNote}<Info />{:else}<TriangleAlert color="var(--rejected)" />{/if}
    <p role="alert">{notice.text}</p>
    {#if notice.action}
      <button class="outlined" onclick={notice.action.run}>{notice.action.label}</button>
    {/if}
    {#if session.notice}
      <button aria-label="Dismiss" onclick={() => (session.notice = undefined)}><X /></button>
    {/if}
  </div>
{/if}

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.6rem;
    padding: 0.35rem 0.4rem 0.35rem 0.8rem;
    border-color: var(--control);
  }

  .error {
    border-color: var(--rejected);
  }

  p {
    flex: 1 1 13rem;
    overflow-wrap: anywhere;
  }
</style>
