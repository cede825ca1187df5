<script lang="ts">
  import type { Queue } from '../../../problems/queens/rules/events.ts';
  import { getSession } from '../../../shell/page/context.ts';

  /** This many arcs fit on one line of a narrow panel. */
  const MAX_SHOWN = 6;

  const { queue }: { queue: Queue } = $props();
  const session = getSession();
  const arcs = $derived(
    queue.next
      .slice(0, MAX_SHOWN)
      .map((arc) => arc.map((row) => session.notation.rowLabel(row)).join('→')),
  );
</script>

<!-- Lists the arcs (pairs of rows) that arc consistency still has to revise. -->
<div
  class="small"
  role="group"
  aria-label="Queue of arcs"
  title="3→4 is the arc that revises 3 against 4"
>
  <b>Arcs queued: {queue.length || 'none'}</b>
  <span>{arcs.join('  ')}{queue.length > arcs.length ? ' …' : ''}</span>
</div>

<style>
  div {
    grid-column: 1 / -1;
    margin-top: 0.15rem;
    color: var(--muted);
  }

  b {
    color: var(--checking);
    font-weight: 600;
  }

  span {
    margin-left: 0.4em;
    white-space: pre-wrap;
  }
</style>
