<!-- The call stack with each call's variables, beside the lists and grids that the calls work on. -->
<script lang="ts">
  import type { Cell, StateLayout } from '../calls/variables.ts';

  const { layout }: { layout: StateLayout } = $props();
  const { stack, collections } = $derived(layout);
  const STATUS_NOTES = { paused: 'paused', ended: 'has ended', running: '', waiting: '' };
  const CHANGE_NOTES = { changed: 'Just changed', removed: 'Just removed' };

  function showChange(box: HTMLElement) {
    void collections;
    const cell = box.querySelector<HTMLElement>('.changed, .removed');
    const isOutOfView =
      cell &&
      (cell.offsetTop < box.scrollTop ||
        cell.offsetTop + cell.offsetHeight > box.scrollTop + box.clientHeight);
    if (isOutOfView) box.scrollTop = cell.offsetTop - box.clientHeight / 2;
  }
</script>

{#snippet cell({ text, label, change }: Cell, hasLabel: boolean)}
  <span class={['cell', change]} title={change && CHANGE_NOTES[change]}>
    <span class="value">{text}</span>
    {#if hasLabel && label !== undefined}<span class="label">{label}</span>{/if}
  </span>
{/snippet}

<div class="variables">
  <!-- An element that scrolls must be reachable by keyboard. -->
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <div class="stack" role="group" aria-label="Calls" tabindex="0">
    <ol>
      {#each stack as { title, status, variables, callId }, depth (depth)}
        <li class={status}>
          <b class={{ muted: !callId }}>{title}</b>
          {#each variables as { name, text, isChanged } (name)}
            <span class={['variable', { changed: isChanged }]}>{name} = {text}</span>
          {/each}
          {#if STATUS_NOTES[status]}<i>{STATUS_NOTES[status]}</i>{/if}
        </li>
      {/each}
    </ol>
  </div>
  {#if collections.length}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
    <div
      class="collections"
      role="group"
      aria-label="Lists and grids"
      tabindex="0"
      {@attach showChange}
    >
      {#each collections as { name, rows, isGrid, note }, index (index)}
        <div class="collection">
          <b>{name}</b>
          <div class={{ grid: isGrid }}>
            {#each rows as { cells, sameAs }, row (row)}
              <div class="cells">
                {#each cells as each, at (at)}{@render cell(each, !isGrid)}{/each}
                {#if isGrid && !cells.length}<span class="note">empty</span>{/if}
                {#if sameAs}<span class="note">same list as {sameAs}</span>{/if}
              </div>
            {/each}
            {#if note}<span class="note">{note}</span>{/if}
          </div>
        </div>
      {/each}
    </div>
  {/if}
</div>

<style>
  .variables {
    display: flex;
    flex: 1;
    min-height: 0;
    font: var(--code) / 1.45 var(--mono);
    font-variant-ligatures: none;
  }

  .stack,
  .collections {
    position: relative;
    flex: 1;
    padding: 0.3rem 0.75rem;
    overflow: auto;
    contain: size;
  }

  /* A reversed column stays scrolled to its end, which keeps the newest call in view. */
  .stack {
    display: flex;
    flex-direction: column-reverse;
  }

  ol {
    flex: 1 0 auto;
    padding: 0;
    list-style: none;
  }

  li {
    padding-left: 1.5ch;
    text-indent: -1.5ch;
  }

  b {
    font-weight: 600;
  }

  .running b {
    color: var(--placed);
  }

  .ended b,
  .paused b {
    color: var(--undone);
  }

  .variable {
    display: inline-block;
    margin-right: 0.6ch;
    padding: 0 0.3ch;
    border-radius: 0.25em;
    color: var(--muted);
    text-indent: 0;
  }

  .variable.changed {
    background: var(--accent-tint);
    color: var(--placed);
    font-weight: 600;
  }

  i,
  .note {
    color: var(--muted);
    font:
      var(--small) / 1.9 Inter,
      system-ui,
      sans-serif;
    white-space: nowrap;
  }

  .collections {
    display: flex;
    flex-wrap: wrap;
    align-content: start;
    gap: 0.25rem 1.25rem;
    border-left: 1px solid var(--line);
  }

  .collection {
    display: flex;
    gap: 0.6ch;
    max-width: 100%;

    > b {
      line-height: 1.7;
    }
  }

  .cells {
    display: flex;
    flex-wrap: wrap;
    padding: 1px 0 0 1px;
  }

  .cell {
    display: flex;
    flex-direction: column;
    margin: -1px 0 0 -1px;
    text-align: center;
  }

  .value {
    min-width: 1.7em;
    padding: 0 0.4ch;
    border: 1px solid var(--unexplored);
    white-space: pre;
  }

  .label {
    padding: 0 0.3ch;
    color: var(--muted);
    font-size: 0.85em;
    line-height: 1.3;
  }

  /* A table lines up the columns of a grid. */
  .grid {
    display: table;
    align-self: start;
    border-collapse: collapse;

    .cells {
      display: table-row;
    }

    .cell {
      display: table-cell;
      border: 1px solid var(--unexplored);
    }

    .value {
      display: block;
      border: 0;
    }

    .cells .note {
      display: table-cell;
      padding-left: 0.6ch;
      line-height: 1.45;
    }
  }

  .cell.changed .value {
    position: relative;
    outline: 2px solid var(--placed);
    outline-offset: -1px;
    background: var(--accent-tint);
    color: var(--placed);
    font-weight: 600;
  }

  .cell.removed .value {
    position: relative;
    border-color: transparent;
    outline: 1px dashed var(--undone);
    outline-offset: -1px;
    color: var(--undone);
    text-decoration: line-through;
  }

  :global([data-space='stacked']) {
    .variables {
      flex-direction: column;
    }

    .collections {
      border: 0;
      border-top: 1px solid var(--line);
    }
  }
</style>
