<script lang="ts">
  import type { Queue } from '../../puzzle/events.ts';
  import { getSession } from '../page/context.ts';

  const { queue }: { queue: Queue } = $props();
  const session = getSession();
  const arcs = $derived(
    queue.next.map((arc) => arc.map((row) => session.notation.rowLabel(row)).join('→')),
  );
</script>

<!-- The count comes first, since the line is cut off at the panel's edge. -->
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
    overflow: hidden;
    margin-top: 0.15rem;
    color: var(--muted);
    white-space: nowrap;
    text-overflow: ellipsis;
  }

  b {
    color: var(--checking);
    font-weight: 600;
  }

  span {
    margin-left: 0.4em;
    white-space: pre;
  }
</style>
