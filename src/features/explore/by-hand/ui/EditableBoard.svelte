<script lang="ts">
  import { getSession } from '../../../../shell/page/context.ts';
  import { EditorState, type BoardEditor } from '../board-editor.svelte.ts';
  import Board from '../../ui/board/Board.svelte';

  const { editor }: { editor: BoardEditor } = $props();
  const session = getSession();
</script>

<Board
  overlay={editor.overlay}
  notation={session.notation}
  seconds={1}
  onpick={(square) => session.change(editor.applyTool(square, session.service(EditorState).tool))}
/>
