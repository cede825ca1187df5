<script lang="ts">
  import type { AnimationFrame } from '../gif-frames.ts';
  import { formatInteger } from '../../../core/text/format.ts';
  import { clamp, type Span } from '../../../core/tree/viewport.ts';
  import { drawFrame, HEIGHT, WIDTH } from './gif.ts';

  const { span, frameAt }: { span: Span; frameAt: (step: number) => AnimationFrame } = $props();
  let chosen = $state(0);
  const step = $derived(clamp(chosen, span.from, span.to));
  const frame = $derived(frameAt(step));
</script>

<div role="img" aria-label="Preview. {frame.caption}">
  <canvas
    width={WIDTH}
    height={HEIGHT}
    {@attach (canvas) => drawFrame(canvas.getContext('2d')!, frame)}
  ></canvas>
</div>
<label class="small muted">
  Preview
  <input
    type="range"
    min={span.from}
    max={span.to}
    aria-valuetext="Step {formatInteger(step)}"
    bind:value={() => step, (value) => (chosen = value)}
  />
</label>

<style>
  canvas {
    display: block;
    width: 100%;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    /* A canvas inherits the page's font features, which the saved frames do not have. */
    font: initial;
  }

  label {
    display: flex;
  }

  input {
    flex: 1;
    min-width: 0;
  }
</style>
