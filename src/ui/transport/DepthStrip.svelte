<script lang="ts">
  import { diamond } from '../../picture/pen.ts';
  import type { Explorer } from '../../player/explorer.svelte.ts';
  import { treeHeight } from '../../search/counters.ts';
  import { stripOf } from '../../tree/strip.ts';
  import type { Span } from '../../tree/viewport.ts';
  import { canvasPen } from '../drawing/canvas-pen.ts';
  import Canvas from '../drawing/Canvas.svelte';
  import { refine } from '../drawing/refine.svelte.ts';
  import type { Sheet } from '../drawing/sheet.ts';
  import { getLook } from '../page/context.ts';

  /** With more solutions than this for each pixel, diamonds would merge, and a band is drawn. */
  const MOST_DIAMONDS_PER_PIXEL = 0.2;
  const OPENING_MS = 2;

  const {
    explorer,
    span,
    width,
    height,
  }: { explorer: Explorer; span: Span; width: number; height: number } = $props();
  const look = getLook();
  const { run, horizon } = $derived(explorer);
  const strip = refine(() => stripOf(run.timeline.tree, span, width, horizon, OPENING_MS));

  function paint({ context }: Sheet) {
    const { depth, solutions } = strip.current;
    const { palette, scale } = look;
    const pen = canvasPen(context);
    pen.shape({ fill: palette.ground }, (trace) => trace.rect(0, 0, width + 1, height + 1));
    const markHeight = 8 * scale;
    const perLevel = (height - markHeight - 1) / Math.max(1, treeHeight(run.search));
    pen.shape({ fill: palette.explored, opacity: 0.45 }, (trace) => {
      trace.move(0, height);
      depth.forEach((levels, x) => trace.line(x + 0.5, height - levels * perLevel));
      trace.line(width, height);
    });

    const isSparse =
      solutions.reduce((sum, count) => sum + count, 0) < width * MOST_DIAMONDS_PER_PIXEL;
    const most = Math.max(...solutions);
    solutions.forEach((count, x) => {
      if (!count) return;
      pen.shape(
        { fill: palette.solution, opacity: isSparse ? 1 : 0.25 + (0.75 * count) / most },
        (trace) =>
          isSparse
            ? diamond(trace, x + 0.5, markHeight / 2, markHeight * 0.42)
            : trace.rect(x, 1, 1, markHeight - 3),
      );
    });
  }
</script>

<Canvas {width} {height} {paint} />
