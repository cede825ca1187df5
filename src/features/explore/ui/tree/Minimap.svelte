<script lang="ts">
  import { stepAtX, xOfStep, type Span } from '../../../../core/tree/viewport.ts';
  import { getTheme } from '../../../../shell/page/context.ts';
  import type { TreeExplorer } from '../../tree-explorer.svelte.ts';
  import TreeCanvas from './TreeCanvas.svelte';

  const PADDING = 4;

  /** `span` has the steps that the zoomed tree shows. */
  const { explorer, span }: { explorer: TreeExplorer; span: Span } = $props();

  const theme = getTheme();
  const { run, treeLength, lastShownStep, treeView } = $derived(explorer);
  const [width, height] = $derived([
    (theme.isLargeScreen ? 150 : 84) * theme.scale,
    (theme.isLargeScreen ? 44 : 32) * theme.scale,
  ]);
  const viewport = $derived({
    from: 0,
    to: treeLength,
    left: PADDING,
    right: width - PADDING,
    top: PADDING,
    levelHeight: (height - 2 * PADDING) / Math.max(1, explorer.height),
  });

  function centreOnPointer(event: PointerEvent & { currentTarget: Element }) {
    if (!event.buttons) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    treeView.centreOn(stepAtX(viewport, event.offsetX));
  }
</script>

<!-- Keyboard users move the view with the arrow keys in the tree. -->
<div
  class="minimap"
  role="presentation"
  title="The whole tree. Click to move the view."
  style:width="{width}px"
  style:height="{height}px"
  onpointerdown={centreOnPointer}
  onpointermove={centreOnPointer}
>
  <TreeCanvas
    trace={run.trace}
    snapshot={explorer.snapshot}
    {lastShownStep}
    presenter={explorer.presenter}
    {viewport}
    {width}
    {height}
    fast
    blank={explorer.hidesAnswers}
    frameBudgetMs={1}
    scale={0.4 * theme.scale}
  />
  <div
    class="window"
    style:left="{xOfStep(viewport, span.from) - 2}px"
    style:width="{xOfStep(viewport, span.to) - xOfStep(viewport, span.from) + 4}px"
  ></div>
</div>

<style>
  .minimap {
    position: absolute;
    top: 0.1rem;
    right: 0.4rem;
    border-radius: 0.3rem;
    outline: 1px solid var(--line);
    background: var(--panel);
    cursor: pointer;
    touch-action: none;
  }

  .window {
    position: absolute;
    inset-block: 0;
    border: 1px solid var(--ink);
    border-radius: 2px;
    background: var(--tint);
    pointer-events: none;
  }
</style>
