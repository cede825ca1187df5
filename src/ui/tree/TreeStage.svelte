<script lang="ts">
  import { untrack } from 'svelte';
  import { prefersReducedMotion } from 'svelte/motion';
  import type { Explorer } from '../../app/explore/explorer.svelte.ts';
  import { TreeWalk } from '../../app/explore/tree-walk.svelte.ts';
  import { jumpTo } from '../../app/go-to.ts';
  import {
    easeCamera,
    stageFor,
    viewportOf,
    WHOLE_TREE,
    type Gesture,
  } from '../../render/tree/camera.ts';
  import { GUTTER_PX } from '../../render/tree/depth-labels.ts';
  import type { Relative } from '../../render/tree/walk.ts';
  import { declineFocus } from '../page/clicks.ts';
  import { onFramesWhile } from '../page/clock.svelte.ts';
  import { getLook, getSession } from '../page/context.ts';
  import { gestures } from './gestures.ts';
  import Minimap from './Minimap.svelte';
  import TreeCanvas from './TreeCanvas.svelte';

  const EASING_SECONDS = 0.11;
  const KEYS: Record<string, Relative> = {
    ArrowUp: 'parent',
    ArrowDown: 'child',
    ArrowLeft: 'earlier sibling',
    ArrowRight: 'later sibling',
  };

  const { explorer }: { explorer: Explorer } = $props();
  const session = getSession();
  const look = getLook();
  const { treeView, transport, run, treeLength, lastShownStep } = $derived(explorer);
  let width = $state(0);
  let height = $state(0);

  const stage = $derived(
    stageFor(run.trace, treeLength, {
      width,
      height,
      gutter: GUTTER_PX * look.scale,
      scale: look.scale,
    }),
  );
  /** Glides after the view's own camera. Another search starts with no glide. */
  let camera = $derived(treeView && WHOLE_TREE);
  const viewport = $derived(viewportOf(camera, stage));
  const walk = $derived(new TreeWalk(explorer, session.notation));

  $effect(() => void (treeView.stage = width ? stage : undefined));
  $effect(() => {
    void [explorer.moment, treeView.following, stage];
    untrack(() => treeView.track());
  });

  onFramesWhile(
    () => camera !== treeView.camera,
    (seconds) => {
      const fraction = 1 - Math.exp(-seconds / EASING_SECONDS);
      camera = prefersReducedMotion.current
        ? treeView.camera
        : easeCamera(camera, treeView.camera, stage, fraction);
    },
  );

  function move(gesture: Gesture) {
    treeView.camera = camera;
    treeView.move(gesture);
    camera = treeView.camera;
  }

  const goTo = ({ start }: { start: number }) => jumpTo(session, () => start);

  function press(event: KeyboardEvent) {
    if (Object.hasOwn(KEYS, event.key)) walk.move(KEYS[event.key]);
    else if (event.key === 'Enter' && walk.node) goTo(walk.node);
    else return;
    event.preventDefault();
  }
</script>

<div class="stage" bind:clientWidth={width} bind:clientHeight={height}>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex, a11y_no_noninteractive_element_interactions -->
  <div
    class={['fill tree', { zoomed: camera.span }]}
    role="application"
    aria-label="Search tree. Arrow keys go to the parent, a child or a sibling, and Enter goes to its step."
    tabindex="0"
    onfocus={() => walk.begin()}
    onblur={() => walk.end()}
    onkeydown={press}
    onmousedowncapture={declineFocus}
    {@attach gestures(move, () => !!camera.span)}
  >
    {#if width && height}
      <TreeCanvas
        trace={run.trace}
        moment={explorer.moment}
        {lastShownStep}
        notation={session.notation}
        {viewport}
        {width}
        {height}
        calm={transport.hurried}
        labelled
        blank={explorer.conceals}
        cursor={walk.node}
        onpick={goTo}
      />
    {/if}
  </div>
  <p class="unseen" aria-live="polite">{walk.spoken}</p>
  {#if explorer.conceals}<p class="hidden muted small">
      Queens are hidden while a question is open.
    </p>{/if}
  {#if camera.span}<Minimap {explorer} span={viewport} />{/if}
</div>

<style>
  .stage {
    position: relative;
    flex: 1;
    min-height: 0;
  }

  .tree {
    overflow: clip;
    outline-offset: -2px;
    touch-action: pan-y;
  }

  .hidden {
    position: absolute;
    inset: 0 0.75rem auto auto;
    pointer-events: none;
  }

  .zoomed {
    cursor: grab;
    touch-action: none;
  }
</style>
