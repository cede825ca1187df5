<script lang="ts">
  import type { Notation } from '../../notation/notation.ts';
  import { CELL, drawBoard } from '../../render/board/board-layers.ts';
  import type { BoardMarks } from '../../render/board/board-marks.ts';
  import { canvasPen } from '../drawing/canvas-pen.ts';
  import Canvas from '../drawing/Canvas.svelte';
  import type { Surface } from '../drawing/surface.ts';
  import { getLook } from '../page/context.ts';

  const { marks, notation, side }: { marks: BoardMarks; notation: Notation; side: number } =
    $props();
  const look = getLook();

  function paint({ context }: Surface) {
    const { n } = notation;
    context.scale(side / (n * CELL), side / (n * CELL));
    drawBoard(canvasPen(context), marks, notation, look.palette);
  }
</script>

<Canvas width={side} height={side} {paint} />
