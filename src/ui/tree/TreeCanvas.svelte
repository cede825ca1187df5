<script lang="ts">
  import type { Notation } from '../../notation/notation.ts';
  import type { Moment } from '../../timeline/moment.ts';
  import type { TreeNode } from '../../timeline/node.ts';
  import type { Timeline } from '../../timeline/timeline.ts';
  import { depthLabels, drawDepthLabels, GUTTER_PX } from '../../tree/depth-labels.ts';
  import { drawTree, type TreeStyle } from '../../tree/draw.ts';
  import { layOut, markAt } from '../../tree/scene.ts';
  import type { Viewport } from '../../tree/viewport.ts';
  import { canvasPen } from '../drawing/canvas-pen.ts';
  import Canvas from '../drawing/Canvas.svelte';
  import { refine } from '../drawing/refine.svelte.ts';
  import { getLook, getSession } from '../page/context.ts';
  import NodeCard from './NodeCard.svelte';
  import { shadingPainter } from './paint-shading.ts';

  interface Props {
    timeline: Timeline;
    moment: Moment;
    horizon: number;
    notation: Notation;
    viewport: Viewport;
    width: number;
    height: number;
    calm: boolean;
    labelled?: boolean;
    /** Of lines and type. The page's own, unless given. */
    scale?: number;
    /** The time that each frame may spend on opening nodes. */
    milliseconds?: number;
    /** The node that the keyboard has reached. */
    cursor?: TreeNode;
    onpick?: (node: TreeNode) => void;
  }

  /** Every node is drawn while there are no more than this for each pixel of width. */
  const NODES_PER_PIXEL = 4.4;

  const {
    timeline,
    moment,
    horizon,
    notation,
    viewport,
    width,
    height,
    calm,
    labelled = false,
    scale: ownScale,
    milliseconds = 4,
    cursor,
    onpick,
  }: Props = $props();
  const { settings } = getSession();
  const look = getLook();
  const scale = $derived(ownScale ?? look.scale);
  let pointer = $state.raw<[x: number, y: number]>();

  const refined = refine(() =>
    layOut(timeline.tree, viewport, {
      horizon,
      nodeBudget: (viewport.right - viewport.left) * NODES_PER_PIXEL,
      milliseconds,
      scale,
    }),
  );
  const scene = $derived(refined.current);
  const paintShading = $derived(shadingPainter(scene, look.palette, settings.showGhost));

  function visibleMarkAt(x: number, y: number) {
    const mark = markAt(scene, x, y);
    return mark && (settings.showGhost || mark.node.start <= moment.step) ? mark : undefined;
  }

  const hovered = $derived(pointer && onpick && visibleMarkAt(...pointer));
  const singledOut = $derived(
    cursor
      ? scene.levels[cursor.path.length]?.find(({ node }) => node.start === cursor.start)
      : hovered,
  );

  function paint(context: CanvasRenderingContext2D, pixelRatio: number) {
    const { palette } = look;
    const hairline = Math.max(1, Math.round(pixelRatio * scale * 0.6)) / pixelRatio;
    const style: TreeStyle = {
      palette,
      notation,
      scale,
      hairline,
      showGhost: settings.showGhost,
      calm,
    };
    paintShading?.(context, moment.step);
    const pen = canvasPen(context);
    if (labelled) {
      drawDepthLabels(pen, viewport, depthLabels(timeline.search, notation), style);
      pen.shape({}, (trace) => trace.rect(Math.round(GUTTER_PX * scale), 0, width, height));
      context.clip();
    }
    drawTree(pen, scene, moment, style);
  }

  function pick({ offsetX, offsetY }: MouseEvent) {
    const mark = visibleMarkAt(offsetX, offsetY);
    if (mark) onpick?.(mark.node);
  }
</script>

<Canvas {width} {height} {paint} />
{#if onpick}
  <!-- The panel around it has the keys. -->
  <div
    class="fill"
    role="presentation"
    style:cursor={hovered && 'pointer'}
    onpointermove={({ offsetX, offsetY, buttons }) =>
      (pointer = buttons ? undefined : [offsetX, offsetY])}
    onpointerleave={() => (pointer = undefined)}
    onclick={pick}
  ></div>
{/if}
{#if singledOut}<NodeCard mark={singledOut} {notation} {horizon} />{/if}

<svelte:window onkeydown={({ key }) => key === 'Escape' && (pointer = undefined)} />
