<script lang="ts">
  import { devicePixelRatio } from 'svelte/reactivity/window';
  import type { Notation } from '../../notation/notation.ts';
  import { depthLabels } from '../../render/tree/depth-labels.ts';
  import { layOut, markAt, stepsPerNode } from '../../render/tree/scene.ts';
  import type { Viewport } from '../../render/tree/viewport.ts';
  import type { Moment } from '../../trace/moment.ts';
  import type { TreeNode } from '../../trace/node.ts';
  import type { Trace } from '../../trace/trace.ts';
  import Canvas from '../drawing/Canvas.svelte';
  import { refine } from '../drawing/refine.svelte.ts';
  import { getLook, getSession } from '../page/context.ts';
  import NodeCard from './NodeCard.svelte';
  import { treePainter } from './tree-painter.ts';

  interface Props {
    trace: Trace;
    moment: Moment;
    lastShownStep: number;
    notation: Notation;
    viewport: Viewport;
    width: number;
    height: number;
    calm: boolean;
    labelled?: boolean;
    /** Leaves the nodes empty and unmarked. */
    blank?: boolean;
    /** Of lines and type. The page's own, unless given. */
    scale?: number;
    /** The time that each frame may spend on opening nodes. */
    milliseconds?: number;
    /** The node that the keyboard has reached. */
    cursor?: TreeNode;
    onpick?: (node: TreeNode) => void;
  }

  /** Every node is drawn while there are no more than this for each pixel of width. */
  const NODES_PER_PIXEL = 1.2;
  /** A tree that can be drawn whole at this density never turns to shading. */
  const SMALL_TREE_NODES_PER_PIXEL = 4.4;

  const {
    trace,
    moment,
    lastShownStep,
    notation,
    viewport,
    width,
    height,
    calm,
    labelled = false,
    blank = false,
    scale: ownScale,
    milliseconds = 2.5,
    cursor,
    onpick,
  }: Props = $props();
  const { settings } = getSession();
  const look = getLook();
  const scale = $derived(ownScale ?? look.scale);
  let pointer = $state.raw<[x: number, y: number]>();

  const plotWidth = $derived(viewport.right - viewport.left);
  const isSmall = $derived(
    lastShownStep / stepsPerNode(trace) <= plotWidth * SMALL_TREE_NODES_PER_PIXEL,
  );
  const refined = refine(() =>
    layOut(trace, viewport, {
      lastShownStep,
      nodeBudget: isSmall ? Infinity : plotWidth * NODES_PER_PIXEL,
      milliseconds,
      scale,
    }),
  );
  const scene = $derived(refined.current);
  const scratch = new OffscreenCanvas(1, 1);
  const painter = $derived.by(() => {
    const pixelRatio = devicePixelRatio.current ?? 1;
    const hairline = Math.max(1, Math.round(pixelRatio * scale * 0.6)) / pixelRatio;
    const style = {
      palette: look.palette,
      notation,
      scale,
      hairline,
      showGhost: settings.showGhost,
      blank,
    };
    return treePainter(scene, style, labelled ? depthLabels(trace, notation) : undefined, scratch);
  });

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

  function pick({ offsetX, offsetY }: MouseEvent) {
    const mark = visibleMarkAt(offsetX, offsetY);
    if (mark) onpick?.(mark.node);
  }
</script>

<Canvas {width} {height} paint={(surface) => painter(surface, moment, calm)} />
{#if onpick}
  <!-- The keyboard is handled by the panel around this canvas. -->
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
{#if singledOut && !blank}<NodeCard mark={singledOut} {notation} {lastShownStep} />{/if}

<svelte:window onkeydown={({ key }) => key === 'Escape' && (pointer = undefined)} />
