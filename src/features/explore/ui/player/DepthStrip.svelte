<script lang="ts">
  import { diamond, type Pen } from '../../../../core/drawing/pen.ts';
  import { computeDepthStrip } from '../../../../core/tree/depth-strip.ts';
  import type { Span } from '../../../../core/tree/viewport.ts';
  import { refineEachFrame } from '../../../../shell/drawing/refine.svelte.ts';
  import { getTheme } from '../../../../shell/page/context.ts';
  import type { TreeExplorer } from '../../tree-explorer.svelte.ts';
  import Canvas from '../../../../shell/drawing/Canvas.svelte';

  /** With more solutions than this for each pixel, diamonds would merge, and a band is drawn. */
  const MAX_DIAMONDS_PER_PIXEL = 0.2;
  const FRAME_BUDGET_MS = 2;

  const {
    explorer,
    span,
    width,
    height,
  }: { explorer: TreeExplorer; span: Span; width: number; height: number } = $props();
  const theme = getTheme();
  const { run, lastShownStep } = $derived(explorer);
  const strip = refineEachFrame(() =>
    computeDepthStrip(run.trace, span, width, lastShownStep, FRAME_BUDGET_MS),
  );

  function draw(pen: Pen) {
    const { depth, solutions } = strip.current;
    const { palette, scale } = theme;
    const markerHeight = 8 * scale;
    const levelHeight = (height - markerHeight - 1) / Math.max(1, explorer.height);
    pen.shape({ fill: palette.explored, opacity: 0.45 }, (path) => {
      path.move(0, height);
      depth.forEach((levels, x) => path.line(x + 0.5, height - levels * levelHeight));
      path.line(width, height);
    });

    const isSparse =
      solutions.reduce((sum, count) => sum + count, 0) < width * MAX_DIAMONDS_PER_PIXEL;
    const maxCount = Math.max(...solutions);
    solutions.forEach((count, x) => {
      if (!count) return;
      pen.shape(
        { fill: palette.solution, opacity: isSparse ? 1 : 0.25 + (0.75 * count) / maxCount },
        (path) =>
          isSparse
            ? diamond(path, x + 0.5, markerHeight / 2, markerHeight * 0.42)
            : path.rect(x, 1, 1, markerHeight - 3),
      );
    });
  }
</script>

<!--
  The backdrop of the timeline. It plots the search's depth over time, and shows where the solutions
  are.
-->
<Canvas {width} {height} background="background" {draw} />
