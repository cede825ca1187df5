<script lang="ts">
  import { NO_MARKS, withAttackedSquares } from '../../picture/board-marks.ts';
  import type { Hand } from '../../player/hand.svelte.ts';
  import Board from '../board/Board.svelte';
  import { getSession } from '../page/context.ts';

  /** A crowded board has thousands of attacking pairs, and their lines would hide it. */
  const MOST_LINES = 60;

  const { hand }: { hand: Hand } = $props();
  const session = getSession();
  const { n, given, blocked } = $derived(hand.puzzle);
  const attacks = $derived(hand.conflicts.slice(0, MOST_LINES));
  const marks = $derived(
    withAttackedSquares({ ...NO_MARKS, queens: given, blocked, attacks, attackLines: attacks, solved: hand.isSolution }, n),
  );
</script>

<Board {marks} notation={session.notation} animated onpick={(square) => session.change(hand.toggled(square, session.tool))} />
