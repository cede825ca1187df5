<script lang="ts">
  import { whole } from '../../notation/numbers.ts';
  import type { FoundSolution } from '../../trace/trace.ts';
  import SmallBoard from '../drawing/SmallBoard.svelte';
  import { getSession } from '../page/context.ts';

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
  title="Go to step {whole(step)}"
  aria-label="Solution {whole(number)}, {caption ??
    `step ${whole(step)}`}: {notation.colWord}s {columns}"
  onclick={() => onopen(solution)}
>
  <SmallBoard {queens} blocked={session.link.blocked} {notation} {size} />
  <span>
    <b>{whole(number)}</b><br /><span class="muted">{caption ?? `step ${whole(step)}`}</span>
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
