<!-- The lines in which an output differs from the expected one. -->
<script lang="ts">
  import { formatInteger } from '../../../core/text/format.ts';
  import type { LineComparison, OutputLine } from '../../grading/outputs/compare-lines.ts';

  /** `onchoose` goes to where a line was printed. */
  const {
    comparison,
    onchoose,
  }: { comparison: LineComparison; onchoose: (line: OutputLine) => void } = $props();
  const { extra, repeated, missing, misplaced } = $derived(comparison);
  const lists = $derived(
    [
      { name: 'Extra', ...extra, isPrinted: true },
      { name: 'Repeated', ...repeated, isPrinted: true },
      {
        name: 'Out of order',
        count: Number(!!misplaced),
        lines: misplaced ? [misplaced] : [],
        isPrinted: true,
      },
      { name: 'Missing', ...missing, isPrinted: false },
    ].filter(({ count }) => count),
  );
</script>

{#if lists.length}
  <!-- An element that scrolls must be reachable by keyboard. -->
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <div class="lists small" role="group" aria-label="Lines that differ" tabindex="0">
    {#each lists as { name, count, lines, isPrinted } (name)}
      <span class="muted">{name}</span>
      <div>
        {#each lines as line, index (index)}
          {#if isPrinted}
            <button title="Go to where this is printed" onclick={() => onchoose(line)}>
              <code>{line.text}</code>
            </button>
          {:else}
            <code>{line.text}</code>
          {/if}
        {/each}
        {#if count > lines.length}<span class="muted">
            and {formatInteger(count - lines.length)} more
          </span>{/if}
      </div>
    {/each}
  </div>
{/if}

<style>
  .lists {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    align-items: baseline;
    gap: 0.2rem 0.6rem;
    max-height: 4.9rem;
    margin-top: 0.2rem;
    overflow: auto;
  }

  .lists div {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.2rem;
  }

  button {
    min-height: max(1.5rem, var(--target));
    max-width: 100%;
    padding: 0;
  }

  code {
    max-width: min(100%, 24rem);
    padding: 0.1rem 0.4rem;
    overflow: hidden;
    border: 1px dashed var(--control);
    border-radius: 0.3rem;
    font: var(--code) var(--mono);
    font-variant-ligatures: none;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  button code {
    border: 1px solid var(--rejected);
    color: var(--rejected);
  }
</style>
