<script lang="ts">
  import { formatInteger } from '../../../core/text/format.ts';
  import type { FoundSolution } from '../../../core/trace/trace.ts';
  import SmallBoard from '../../../shell/drawing/SmallBoard.svelte';
  import { getSession } from '../../../shell/page/context.ts';

  interface Props {
    solution: FoundSolution;
    /** Of the board, in rem. */
    size: number;
    caption?: string;
    /** The number of the solution that is singled out. */
    marked: number | undefined;
    onopen: (solution: FoundSolution) => void;
  }

  const { solution, size, caption, marked, onopen }: Props = $props();
  const session = getSession();
  const { notation } = $derived(session);
  const { number, step, queens } = $derived(solution);
  const columns = $derived(queens.map((col) => notation.colLabel(col)).join(' '));
</script>

<button
  class={['small', { marked: number === marked }]}
  title="Go to step {formatInteger(step)}"
  aria-label="Solution {formatInteger(number)}, {caption ??
    `step ${formatInteger(step)}`}: {notation.colWord}s {columns}"
  onclick={() => onopen(solution)}
>
  <SmallBoard {queens} blocked={session.route.blocked} {notation} {size} />
  <span>
    <b>{formatInteger(number)}</b><br /><span class="muted">
      {caption ?? `step ${formatInteger(step)}`}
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

  .marked {
    border-color: var(--placed);
    background: var(--accent-tint);
  }

  b {
    font-weight: 600;
  }
</style>
