<script lang="ts">
  import { devicePixelRatio } from 'svelte/reactivity/window';
  import type { Notation } from '../../notation/notation.ts';
  import { depthLabels, drawDepthLabels, drawLevelLines } from '../../render/tree/depth-labels.ts';
  import { drawTree } from '../../render/tree/draw.ts';
  import { layOut } from '../../render/tree/layout.ts';
  import type { Shown } from '../../render/tree/legend.ts';
  import type { Lens } from '../../render/tree/lens.ts';
  import { markAt, markOf } from '../../render/tree/scene.ts';
  import type { Annotations } from '../../render/tree/style.ts';
  import type { Viewport } from '../../render/tree/viewport.ts';
  import type { Moment } from '../../trace/moment.ts';
  import type { TreeNode } from '../../trace/node.ts';
  import type { Trace } from '../../trace/trace.ts';
  import type { Pen } from '../../render/pen.ts';
  import Lazy from '../controls/Lazy.svelte';
  import Canvas from '../drawing/Canvas.svelte';
  import { refine } from '../drawing/refine.svelte.ts';
  import { getLook, getSession } from '../page/context.ts';

  interface Props {
    trace: Trace;
    moment: Moment;
    lastShownStep: number;
    notation: Notation;
    viewport: Viewport;
    lens?: Lens;
    cutAfter?: number;
    width: number;
    height: number;
    fast: boolean;
    labelled?: boolean;
    /** Leaves the nodes empty and unmarked. */
    blank?: boolean;
    annotations?: Annotations;
    /** Of lines and type. The page's own, unless given. */
    scale?: number;
    /** The time that each frame may spend on opening nodes. */
    milliseconds?: number;
    /** The node that the keyboard has reached. */
    cursor?: TreeNode;
    onpick?: (node: TreeNode) => void;
    /** Called when the kinds of mark on show have changed. */
    onshow?: (shown: Shown) => void;
  }

  const {
    trace,
    moment,
    lastShownStep,
    notation,
    viewport,
    lens,
    cutAfter,
    width,
    height,
    fast,
    labelled = false,
    blank = false,
    annotations,
    scale: ownScale,
    milliseconds = 2.5,
    cursor,
    onpick,
    onshow,
  }: Props = $props();
  const { settings } = getSession();
  const look = getLook();
  const sizes = $derived({ scale: ownScale ?? look.scale, smallestType: look.smallestType });
  let pointer = $state.raw<[x: number, y: number]>();

  const centre = $derived(lens && (cursor ?? moment.node));
  const refined = refine(() =>
    layOut(trace, viewport, { ...sizes, lastShownStep, lens, centre, cutAfter, milliseconds }),
  );
  const scene = $derived(refined.current);
  const labels = $derived(labelled && depthLabels(trace, notation));
  const style = $derived.by(() => {
    const pixelRatio = devicePixelRatio.current ?? 1;
    const hairline = Math.max(1, Math.round(pixelRatio * sizes.scale * 0.6)) / pixelRatio;
    const { showGhost } = settings;
    return {
      ...sizes,
      palette: look.palette,
      notation,
      hairline,
      showGhost,
      blank,
      fast,
      annotations,
    };
  });
  let reported = '';

  function draw(pen: Pen) {
    if (labels) drawLevelLines(pen, scene, style);
    const shown = drawTree(pen, scene, moment, style);
    if (labels) drawDepthLabels(pen, scene, labels, style);
    if (reported !== (reported = [...shown].sort().join())) onshow?.(shown);
  }

  function visibleMarkAt(x: number, y: number) {
    const mark = markAt(scene, x, y);
    return mark && (settings.showGhost || mark.node.start <= moment.step) ? mark : undefined;
  }

  /** The middle of the steps of the node that is drawn at a point. */
  export function stepAt(x: number, y: number): number | undefined {
    const node = visibleMarkAt(x, y)?.node;
    return node && (node.start + Math.min(node.end, lastShownStep)) / 2;
  }

  const hovered = $derived(pointer && onpick && visibleMarkAt(...pointer));
  const singledOut = $derived(cursor ? markOf(scene, cursor) : hovered);

  function pick({ offsetX, offsetY }: MouseEvent) {
    const mark = visibleMarkAt(offsetX, offsetY);
    if (mark) onpick?.(mark.node);
  }
</script>

<Canvas {width} {height} {draw} />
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
{#if singledOut && !blank}<Lazy
    load={() => import('./NodeCard.svelte')}
    props={{ mark: singledOut, notation, lastShownStep }}
  />{/if}

<svelte:window onkeydown={({ key }) => key === 'Escape' && (pointer = undefined)} />
