<script lang="ts">
  import { prefersReducedMotion } from 'svelte/motion';
  import { centreOf } from '../../picture/board-layers.ts';
  import {
    marksAtSpeed,
    marksOf,
    piecesOf,
    withAttackedSquares,
  } from '../../picture/board-marks.ts';
  import type { Explorer } from '../../player/explorer.svelte.ts';
  import { strategyById } from '../../search/strategies/index.ts';
  import { getSession } from '../page/context.ts';
  import Board from './Board.svelte';
  import Rays from './Rays.svelte';

  /** Steps per second, above which there is no time to walk the rays. */
  const FASTEST_WALK = 4;

  const { explorer }: { explorer: Explorer } = $props();
  const session = getSession();
  const { notation, settings } = $derived(session);
  const { transport, quiz, run } = $derived(explorer);
  const { racing, hurried, direction, rate } = $derived(transport);
  const moment = $derived(explorer.glance);
  const asked = $derived(quiz?.part?.asks === 'attacker' ? quiz.question!.square : undefined);

  const mistakes = $derived(
    quiz && transport.atEnd
      ? quiz.answers.flatMap(({ chosen, right }) => (chosen && !right ? [chosen] : []))
      : [],
  );

  const marks = $derived.by(() => {
    if (hurried) return piecesOf(moment);
    const marks = marksOf(moment, strategyById(run.search.strategy));
    if (quiz?.part) return { ...marks, focus: undefined, rays: [], attacks: [], attackLines: [] };
    return settings.showAttacks && !quiz ? withAttackedSquares(marks, notation.n) : marks;
  });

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
  onpick={quiz?.part && ((square) => quiz.answer(square))}
>
  {#if walks}
    <Rays
      rays={marks.rays}
      hit={marks.attacks.length > 0}
      {notation}
      seconds={!animated ? 0 : direction ? 0.55 / rate : 0.6}
    />
  {/if}
  {#each mistakes as square, index (index)}
    <circle class="mistake" r="44" transform="translate({centreOf(square, notation)})" />
  {/each}
  {#if asked}
    <g transform="translate({centreOf(asked, notation)})">
      <rect x="-47" y="-47" width="94" height="94" />
      <text>?</text>
    </g>
  {/if}
</Board>

<style>
  .mistake {
    fill: none;
    stroke: var(--ink);
    stroke-width: 4;
    stroke-dasharray: 2 10;
  }

  rect {
    fill: var(--panel);
    stroke: var(--checking);
    stroke-width: 6;
  }

  text {
    fill: var(--checking);
    font-size: 62px;
    font-weight: 700;
    text-anchor: middle;
    dominant-baseline: central;
  }
</style>
