<script lang="ts">
  import { devicePixelRatio } from 'svelte/reactivity/window';
  import { getLook } from '../page/context.ts';

  interface Props {
    width: number;
    height: number;
    /** Draws in CSS pixels, and runs again whenever any state that it read changes. */
    paint: (context: CanvasRenderingContext2D, pixelRatio: number) => void;
  }

  const { width, height, paint }: Props = $props();
  const look = getLook();

  function draw(canvas: HTMLCanvasElement) {
    void look.fontsLoaded;
    const pixelRatio = devicePixelRatio.current ?? 1;
    const size = { width: Math.round(width * pixelRatio), height: Math.round(height * pixelRatio) };
    if (canvas.width !== size.width || canvas.height !== size.height) Object.assign(canvas, size);
    if (!size.width || !size.height) return;
    const context = canvas.getContext('2d')!;
    context.reset();
    context.scale(pixelRatio, pixelRatio);
    paint(context, pixelRatio);
  }
</script>

<canvas class="fill" aria-hidden="true" {@attach draw}></canvas>
