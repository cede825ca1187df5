<script lang="ts">
  import { toSvgElements } from '../../core/drawing/svg-elements.ts';
  import type { Pen } from '../../core/drawing/pen.ts';

  const { width, height, draw }: { width: number; height: number; draw: (pen: Pen) => void } =
    $props();
</script>

<!-- Renders a pen drawing as inline SVG. `Canvas` renders one as pixels. -->
<svg viewBox="0 0 {width} {height}" aria-hidden="true" stroke-linejoin="round">
  {#each toSvgElements(draw) as { tag, attributes, text }, index (index)}
    {#if tag === 'path'}<path {...attributes} />{:else}<text {...attributes}>{text}</text>{/if}
  {/each}
</svg>

<style>
  svg {
    display: block;
    width: 100%;
  }
</style>
