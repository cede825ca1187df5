<script lang="ts">
  import { on } from 'svelte/events';
  import { devicePixelRatio } from 'svelte/reactivity/window';
  import type { Palette } from '../../core/drawing/palette.ts';
  import type { Pen } from '../../core/drawing/pen.ts';
  import { getTheme } from '../page/context.ts';
  import { createCanvasPen } from './canvas-pen.ts';

  interface Props {
    width: number;
    height: number;
    /** This is called again whenever any state that it read changes. */
    draw: (pen: Pen) => void;
    /** The pixels in one unit of the drawing. */
    zoom?: number;
    background?: keyof Palette;
  }

  const { width, height, draw, zoom = 1, background = 'panel' }: Props = $props();
  const theme = getTheme();
  let canvas: HTMLCanvasElement;
  let pen = $state.raw<Pen>();
  let contextRestoreCount = $state(0);

  $effect(() => {
    // Reading these makes a new pen, and so a new picture, when the fonts load or the context is
    // restored.
    void [theme.fontsLoaded, contextRestoreCount];
    const pixelRatio = devicePixelRatio.current ?? 1;
    canvas.width = Math.round(width * pixelRatio);
    canvas.height = Math.round(height * pixelRatio);
    pen = createCanvasPen(canvas.getContext('2d', { alpha: false })!, pixelRatio * zoom);
  });

  // A browser may drop the picture of a tab that is left in the background.
  $effect(() => on(canvas, 'contextrestored', () => contextRestoreCount++));

  $effect(() => {
    if (!pen) return;
    // The background is one pixel larger, because the size of the canvas may have been rounded up.
    pen.shape({ fill: theme.palette[background] }, (path) =>
      path.rect(0, 0, (width + 1) / zoom, (height + 1) / zoom),
    );
    draw(pen);
  });
</script>

<canvas bind:this={canvas} class="fill" aria-hidden="true"></canvas>
