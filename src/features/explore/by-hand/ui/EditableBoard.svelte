<script lang="ts">
  import { getSession } from '../../../../shell/page/context.ts';
  import { EditorState, type BoardEditor } from '../board-editor.svelte.ts';
  import Board from '../../ui/board/Board.svelte';

  const { hand }: { hand: BoardEditor } = $props();
  const session = getSession();
</script>

<Board
  overlay={hand.overlay}
  notation={session.notation}
  seconds={1}
  onpick={(square) => session.change(hand.toggled(square, session.service(EditorState).tool))}
/>
