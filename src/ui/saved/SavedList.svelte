<script lang="ts">
  import EraseWork from './EraseWork.svelte';

  interface Item {
    title: string;
    detail: string;
    savedAt: number;
    open(): void;
  }

  const { items }: { items: Item[] } = $props();
  const time = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });
</script>

<ul>
  {#each items as { title, detail, savedAt, open }, index (index)}
    <li>
      <button onclick={open}>
        <span class="title">{title}</span>
        <span class="muted small">{time.format(savedAt)}{detail && ` · ${detail}`}</span>
      </button>
    </li>
  {/each}
</ul>
<div class="foot"><EraseWork /></div>

<style>
  ul {
    width: 19rem;
    max-width: 100%;
    max-height: 20rem;
    padding: 2px;
    overflow-y: auto;
    list-style: none;
  }

  button {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0;
    width: 100%;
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
