<script lang="ts">
  import History from '@lucide/svelte/icons/history';
  import Trash from '@lucide/svelte/icons/trash-2';
  import EraseWork from './EraseWork.svelte';
  import Menu from './Menu.svelte';

  interface Item {
    title: string;
    detail?: string;
    savedAt: number;
    open(): void;
    remove(): void;
  }

  interface Props {
    /** The text of the button that opens the menu. There is no button if there are no items. */
    label: string;
    buttonClass: string;
    items: Item[];
  }

  const { label, buttonClass, items }: Props = $props();
  const timeFormat = new Intl.DateTimeFormat(undefined, {
    dateStyle: 'medium',
    timeStyle: 'short',
  });
  /** Work that was migrated from the first version of the app has 0 or 1 in place of a time. */
  const formatTime = (savedAt: number) =>
    savedAt > 1 ? timeFormat.format(savedAt) : 'Saved earlier';
  /** The item whose Delete button is waiting for a second click to confirm it. */
  let removing = $state.raw<Item>();
</script>

{#if items.length}
  <Menu class={buttonClass} onclick={() => (removing = undefined)}>
    {#snippet trigger()}<History />{label}{/snippet}
    {#snippet children(close)}
      <ul>
        {#each items as item, index (index)}
          <li>
            <button class="open" onclick={() => (close(), item.open())}>
              <span class="title">{item.title}</span>
              <span class="muted small">
                {formatTime(item.savedAt)}{item.detail && ` · ${item.detail}`}
              </span>
            </button>
            {#if removing === item}
              <button
                class="outlined small danger"
                onclick={item.remove}
                {@attach (button) => button.focus()}
              >
                Delete
              </button>
            {:else}
              <button
                class="muted"
                aria-label="Delete number {index + 1}"
                title="Delete"
                onclick={() => (removing = item)}
              >
                <Trash />
              </button>
            {/if}
          </li>
        {/each}
      </ul>
      <div class="foot"><EraseWork /></div>
    {/snippet}
  </Menu>
{/if}

<style>
  ul {
    width: 19rem;
    max-width: 100%;
    max-height: 20rem;
    padding: 2px;
    overflow-y: auto;
    list-style: none;
  }

  li {
    display: flex;
    align-items: center;
  }

  .danger {
    border-color: var(--rejected);
    color: var(--rejected);
  }

  .open {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr);
    gap: 0;
    min-width: 0;
    padding-block: 0.3rem;
    text-align: left;
  }

  span {
    overflow: hidden;
    text-overflow: ellipsis;
  }

  .foot {
    max-width: 19rem;
    padding-top: 0.5rem;
    border-top: 1px solid var(--line);
  }
</style>
