<script lang="ts">
  import { prefersReducedMotion } from 'svelte/motion';
  import type { Explorer } from '../../app/explore/explorer.svelte.ts';
  import { shownMarks } from '../../app/explore/shown-marks.ts';
  import { marksAtSpeed, piecesOf } from '../../render/board/board-marks.ts';
  import { getSession } from '../page/context.ts';
  import Board from './Board.svelte';
  import Rays from './Rays.svelte';

  /** Steps per second, above which there is no time to walk the rays. */
  const FASTEST_WALK = 4;

  const { explorer }: { explorer: Explorer } = $props();
  const session = getSession();
  const { notation, settings } = $derived(session);
  const { transport, quiz } = $derived(explorer);
  const { racing, hurried, direction, rate } = $derived(transport);
  const moment = $derived(explorer.glance);
  const marks = $derived(hurried ? piecesOf(moment) : shownMarks(explorer, settings));

  const hurriedMarks = $derived.by(() => {
    if (!hurried || prefersReducedMotion.current) return undefined;
    return racing ? marksAtSpeed(explorer.moment, rate) : piecesOf(explorer.moment);
  });

  let previous: { explorer: Explorer; step: number } | undefined;
  const animated = $derived.by(() => {
    const isNeighbour =
      previous?.explorer === explorer && Math.abs(previous.step - moment.step) <= 1;
    previous = { explorer, step: moment.step };
    return isNeighbour && !hurried;
  });
  const walks = $derived(marks.rays.length > 0 && (!direction || rate <= FASTEST_WALK));
</script>

<Board
  marks={walks ? { ...marks, attackLines: [] } : marks}
  {notation}
  {animated}
  hurried={hurriedMarks}
  onpick={quiz?.part && ((square) => quiz.pick(square))}
>
  {#if walks}
    <Rays
      rays={marks.rays}
      hit={marks.attacks.length > 0}
      {notation}
      seconds={!animated ? 0 : direction ? 0.55 / rate : 0.6}
    />
  {/if}
</Board>
