<script lang="ts">
  import type { Hand } from '../../app/hand/hand.svelte.ts';
  import Board from '../board/Board.svelte';
  import { getSession } from '../page/context.ts';

  const { hand }: { hand: Hand } = $props();
  const session = getSession();
</script>

<Board
  marks={hand.marks}
  notation={session.notation}
  seconds={1}
  onpick={(square) => session.change(hand.toggled(square, session.tool))}
/>
