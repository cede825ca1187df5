<script lang="ts">
  import { on } from 'svelte/events';
  import { devicePixelRatio } from 'svelte/reactivity/window';
  import { getLook } from '../page/context.ts';
  import type { Sheet } from './sheet.ts';

  interface Props {
    width: number;
    height: number;
    /** Must cover the sheet, which is opaque. It runs again whenever any state that it read changes. */
    paint: (sheet: Sheet) => void;
  }

  const { width, height, paint }: Props = $props();
  const look = getLook();
  let canvas: HTMLCanvasElement;
  let sheet = $state.raw<Sheet>();
  let restorations = $state(0);

  $effect(() => {
    void [look.fontsLoaded, restorations];
    const pixelRatio = devicePixelRatio.current ?? 1;
    canvas.width = Math.round(width * pixelRatio);
    canvas.height = Math.round(height * pixelRatio);
    const context = canvas.getContext('2d', { alpha: false })!;
    context.scale(pixelRatio, pixelRatio);
    sheet = { context, width, height, pixelRatio };
  });

  // A browser may drop the picture of a tab that is left in the background.
  $effect(() => on(canvas, 'contextrestored', () => restorations++));

  $effect(() => {
    if (!sheet) return;
    sheet.context.save();
    paint(sheet);
    sheet.context.restore();
  });
</script>

<canvas bind:this={canvas} class="fill" aria-hidden="true"></canvas>
