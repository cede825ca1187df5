<script lang="ts">
  import { on } from 'svelte/events';
  import { devicePixelRatio } from 'svelte/reactivity/window';
  import { getLook } from '../page/context.ts';
  import type { Surface } from './surface.ts';

  interface Props {
    width: number;
    height: number;
    /** Must cover the surface, which is opaque. It runs again whenever any state that it read changes. */
    paint: (surface: Surface) => void;
  }

  const { width, height, paint }: Props = $props();
  const look = getLook();
  let canvas: HTMLCanvasElement;
  let surface = $state.raw<Surface>();
  let restorations = $state(0);

  $effect(() => {
    void [look.fontsLoaded, restorations];
    const pixelRatio = devicePixelRatio.current ?? 1;
    canvas.width = Math.round(width * pixelRatio);
    canvas.height = Math.round(height * pixelRatio);
    const context = canvas.getContext('2d', { alpha: false })!;
    context.scale(pixelRatio, pixelRatio);
    surface = { context, width, height, pixelRatio };
  });

  // A browser may drop the picture of a tab that is left in the background.
  $effect(() => on(canvas, 'contextrestored', () => restorations++));

  $effect(() => {
    if (!surface) return;
    surface.context.save();
    paint(surface);
    surface.context.restore();
  });
</script>

<canvas bind:this={canvas} class="fill" aria-hidden="true"></canvas>
