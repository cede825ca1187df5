<script lang="ts">
  import { devicePixelRatio } from 'svelte/reactivity/window';
  import type { Pen } from '../../../../core/drawing/pen.ts';
  import type { TreeNode } from '../../../../core/trace/node.ts';
  import type { Snapshot } from '../../../../core/trace/snapshot.ts';
  import type { Trace } from '../../../../core/trace/trace.ts';
  import { drawDepthLabels, drawLevelLines } from '../../../../core/tree/depth-labels.ts';
  import { drawTree } from '../../../../core/tree/draw.ts';
  import { layOut } from '../../../../core/tree/layout.ts';
  import type { LegendKeys } from '../../../../core/tree/legend.ts';
  import type { Lens } from '../../../../core/tree/lens.ts';
  import { findNodeAt, findSceneNode } from '../../../../core/tree/scene.ts';
  import type { Annotations } from '../../../../core/tree/style.ts';
  import type { TreePresenter } from '../../../../core/tree/tree-presenter.ts';
  import type { Viewport } from '../../../../core/tree/viewport.ts';
  import { refineEachFrame } from '../../../../shell/drawing/refine.svelte.ts';
  import { getSession, getTheme } from '../../../../shell/page/context.ts';
  import Lazy from '../../../../shell/controls/Lazy.svelte';
  import Canvas from '../../../../shell/drawing/Canvas.svelte';

  interface Props {
    trace: Trace;
    snapshot: Snapshot;
    /** Nothing after this step is drawn. */
    lastShownStep: number;
    presenter: TreePresenter;
    viewport: Viewport;
    /** The lens magnifies the tree around one step. */
    lens?: Lens;
    /** The last depth that is drawn, if the tree is limited to its top levels. */
    collapseAfter?: number;
    width: number;
    height: number;
    /** True while the playhead moves too quickly for single steps to be read. */
    fast: boolean;
    /** True if each depth has a line and a label. */
    labelled?: boolean;
    /** If this is true, the nodes have no labels or symbols. */
    blank?: boolean;
    annotations?: Annotations;
    /** The scale of lines and text. The default is the page's scale. */
    scale?: number;
    /** The time that each frame may spend on expanding nodes. */
    frameBudgetMs?: number;
    /** The node that is selected by keyboard. */
    cursor?: TreeNode;
    onpick?: (node: TreeNode) => void;
    /**
     * This is called when the kinds of symbol in the picture change, so that the legend can follow.
     */
    onshow?: (shown: LegendKeys) => void;
  }

  const {
    trace,
    snapshot,
    lastShownStep,
    presenter,
    viewport,
    lens,
    collapseAfter,
    width,
    height,
    fast,
    labelled = false,
    blank = false,
    annotations,
    scale: ownScale,
    frameBudgetMs = 2.5,
    cursor,
    onpick,
    onshow,
  }: Props = $props();
  const { settings } = getSession();
  const theme = getTheme();
  const sizes = $derived({ scale: ownScale ?? theme.scale, minFontSize: theme.minFontSize });
  let pointer = $state.raw<[x: number, y: number]>();

  const centre = $derived(lens && (cursor ?? snapshot.node));
  const refined = refineEachFrame(() =>
    layOut(trace, presenter, viewport, {
      ...sizes,
      lastShownStep,
      lens,
      centre,
      collapseAfter,
      milliseconds: frameBudgetMs,
    }),
  );
  const scene = $derived(refined.current);

  const style = $derived.by(() => {
    const pixelRatio = devicePixelRatio.current ?? 1;
    // The thinnest line is a whole number of device pixels wide, so that it stays crisp.
    const hairline = Math.max(1, Math.round(pixelRatio * sizes.scale * 0.6)) / pixelRatio;
    const { showGhost } = settings;
    return {
      ...sizes,
      palette: theme.palette,
      hairline,
      showGhost,
      blank,
      fast,
      annotations,
    };
  });
  let lastLegendKey = '';

  function draw(pen: Pen) {
    if (labelled) drawLevelLines(pen, scene, style);
    const shown = drawTree(pen, scene, snapshot, style);
    if (labelled) drawDepthLabels(pen, scene, style);
    const legendKey = [...shown].sort().join();
    if (legendKey === lastLegendKey) return;
    lastLegendKey = legendKey;
    onshow?.(shown);
  }

  function findVisibleNode(x: number, y: number) {
    const sceneNode = findNodeAt(scene, x, y);
    return sceneNode && (settings.showGhost || sceneNode.node.start <= snapshot.step)
      ? sceneNode
      : undefined;
  }

  /** Returns the middle step of the subtree whose root is drawn at a point. */
  export function stepAt(x: number, y: number): number | undefined {
    const node = findVisibleNode(x, y)?.node;
    return node && (node.start + Math.min(node.end, lastShownStep)) / 2;
  }

  const hovered = $derived(pointer && onpick && findVisibleNode(...pointer));
  const highlighted = $derived(cursor ? findSceneNode(scene, cursor) : hovered);

  function pick({ offsetX, offsetY }: MouseEvent) {
    const sceneNode = findVisibleNode(offsetX, offsetY);
    if (sceneNode) onpick?.(sceneNode.node);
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
{#if highlighted && !blank}<Lazy
    load={() => import('./NodeCard.svelte')}
    props={{ sceneNode: highlighted, presenter, lastShownStep }}
  />{/if}

<svelte:window onkeydown={({ key }) => key === 'Escape' && (pointer = undefined)} />
