<script lang="ts">
  import type { Presenter } from '../../../core/presenter.ts';
  import { formatInteger } from '../../../core/text/format.ts';
  import type { FoundSolution } from '../../../core/trace/trace.ts';
  import StateThumbnail from '../../../shell/drawing/StateThumbnail.svelte';

  interface Props {
    solution: FoundSolution;
    presenter: Presenter;
    /** The side of the thumbnail, in rem. */
    size: number;
    /** This is shown in place of the step number. */
    caption?: string;
    /** The number of the highlighted solution. */
    highlighted: number | undefined;
    onopen: (solution: FoundSolution) => void;
  }

  const { solution, presenter, size, caption, highlighted, onopen }: Props = $props();
  const { number, step, state } = $derived(solution);
  const label = $derived(caption ?? `step ${formatInteger(step)}`);
  const text = $derived(presenter.formatState(state));
</script>

<button
  class={['small', { highlighted: number === highlighted }]}
  title="Go to step {formatInteger(step)}"
  aria-label="Solution {formatInteger(number)}, {label}: {text}"
  onclick={() => onopen(solution)}
>
  {#if presenter.thumbnail}<StateThumbnail {presenter} {state} {size} />{:else}<span class="text">
      {text}
    </span>{/if}
  <span>
    <b>{formatInteger(number)}</b>{#if presenter.thumbnail}<br />{:else}&ensp;{/if}<span
      class="muted"
    >
      {label}
    </span>
  </span>
</button>

<style>
  button {
    flex-direction: column;
    gap: 0.25rem;
    padding: 0.35rem 0;
    font-weight: 400;
    line-height: 1.2;
    outline-offset: -2px;
  }

  .text {
    max-width: 100%;
    padding: 0.3rem 0.5rem;
    border-radius: 0.35rem;
    background: color-mix(in srgb, var(--solution) 11%, transparent);
    font-size: 1rem;
    overflow-wrap: anywhere;
    white-space: normal;
  }

  .highlighted {
    border-color: var(--placed);
    background: var(--accent-tint);
  }

  b {
    font-weight: 600;
  }
</style>
