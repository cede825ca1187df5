<script lang="ts">
  import type { Explorer } from '../../app/explore/explorer.svelte.ts';
  import { shownMarks } from '../../app/explore/shown-marks.ts';
  import { steadied, withoutAreas } from '../../render/board/board-marks.ts';
  import { getSession } from '../page/context.ts';
  import Lazy from '../controls/Lazy.svelte';
  import Board from './Board.svelte';
  import Welcome from './Welcome.svelte';

  /** The share of each step's time that its motion may take. */
  const MOTION_SHARE = 0.55;

  const { explorer }: { explorer: Explorer } = $props();
  const session = getSession();
  const { notation, settings } = $derived(session);
  const { transport, quiz, moment } = $derived(explorer);
  const { racing, fast, direction, rate } = $derived(transport);
  const marks = $derived(shownMarks(explorer, settings));
  /** A search that stops on a solution leaves it on the board. Any other would leave nothing. */
  const showsResult = $derived(
    explorer.hasEnded && !explorer.isLocal && !marks.solved && !transport.dragged,
  );
</script>

{#snippet cover()}
  {#if showsResult}<Lazy
      load={() => import('./Result.svelte')}
      props={{ run: explorer.run }}
    />{:else}<Welcome />{/if}
{/snippet}

<Board
  marks={racing ? steadied(marks, moment, rate) : fast ? withoutAreas(marks) : marks}
  {notation}
  {fast}
  seconds={MOTION_SHARE / (direction ? rate : 1)}
  onpick={quiz?.part && ((square) => quiz.pick(square))}
  cover={showsResult || session.isFresh ? cover : undefined}
/>
