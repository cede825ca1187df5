<script lang="ts">
  import Minus from '@lucide/svelte/icons/minus';
  import Plus from '@lucide/svelte/icons/plus';
  import { untrack, type Snippet } from 'svelte';
  import { on } from 'svelte/events';
  import { formatCompact, formatInteger } from '../../core/text/format.ts';
  import type { Player } from '../../core/playback/player.svelte.ts';
  import { clamp, clampSpan, zoomSpan, type Span } from '../../core/tree/viewport.ts';
  import { getTheme } from '../page/context.ts';
  import { shouldWheelZoom } from '../page/gestures.ts';

  interface Props {
    player: Player;
    /** This is drawn behind the timeline. `span` is the range of steps in view. */
    backdrop: Snippet<[span: Span, width: number, height: number]>;
  }

  const MIN_VISIBLE_STEPS = 24;
  const MIN_STEPS_FOR_ZOOM = 300;
  const BUTTON_ZOOM_FACTOR = 10;
  const WHEEL_PX_PER_DOUBLING = 100;
  const MIN_PX_PER_SLOW_STEP = 4;
  const DIGIT_WIDTH_EM = 0.65;

  const { player, backdrop }: Props = $props();
  const theme = getTheme();
  const { step, sequence } = $derived(player);
  const { first, lastKnownStep, expectedSteps } = $derived(sequence);
  let width = $state(0);
  let height = $state(0);
  let input: HTMLInputElement;
  let dragging = $state(false);
  /**
   * The steps in view, or undefined for all of them. This depends on `player` only so that Svelte
   * resets it when the search changes.
   */
  let zoomedSpan: Span | undefined = $derived(player && undefined);
  const span = $derived(zoomedSpan ?? { from: first, to: Math.max(expectedSteps, first + 1) });
  const length = $derived(span.to - span.from);
  /** Zoom is useful only if there are too many steps for the pointer to reach each one. */
  const isLong = $derived(expectedSteps - first > MIN_STEPS_FOR_ZOOM);
  const canZoom = $derived(!!zoomedSpan || player.hasBegun);
  const endLabels = $derived([span.from, span.to].map(formatInteger));
  const endLabelsFit = $derived(
    endLabels.join(' to ').length * DIGIT_WIDTH_EM * theme.smallFontSize <= width,
  );
  const toFraction = (at: number) => clamp((at - span.from) / length, 0, 1);
  const getStepAtPointer = ({ offsetX }: MouseEvent) =>
    span.from + length * clamp(offsetX / width, 0, 1);

  function showSpan(wanted: Span) {
    zoomedSpan =
      wanted.to - wanted.from < expectedSteps - first
        ? clampSpan(wanted, expectedSteps)
        : undefined;
  }

  const zoom = (factor: number, anchor: number) =>
    showSpan(zoomSpan(span, factor, anchor, MIN_VISIBLE_STEPS));

  /** A click only seeks, so the tree keeps its lens. A drag starts when the pointer moves. */
  const seekToPointer = (event: MouseEvent) => player.scrub(Math.round(getStepAtPointer(event)));

  function onPointerMove(event: MouseEvent) {
    const to = Math.round(getStepAtPointer(event));
    if (!dragging || !event.buttons || to === player.target) return;
    // If the timeline shows few steps, a drag is slow enough for each step to be shown in full.
    if (length < width / MIN_PX_PER_SLOW_STEP) player.scrub(to);
    else player.drag(to);
  }

  function onPointerUp() {
    player.endDrag();
    setTimeout(() => (dragging = false));
  }

  let isMouse = false;

  function onPointerDown(event: PointerEvent) {
    if (event.button) return;
    dragging = true;
    input.setPointerCapture(event.pointerId);
    // A mouse moves the playhead on mousedown, which is blocked for the second click of a double click.
    isMouse = event.pointerType === 'mouse';
    if (!isMouse) seekToPointer(event);
  }

  function onWheel(event: WheelEvent) {
    if (!shouldWheelZoom(event)) return;
    event.preventDefault();
    const doublings = clamp(-event.deltaY / WHEEL_PX_PER_DOUBLING, -2, 2);
    zoom(2 ** doublings, getStepAtPointer(event));
  }

  // A zoomed timeline scrolls to the playhead when that goes out of view.
  $effect(() => {
    const at = step;
    untrack(() => {
      if (zoomedSpan && !dragging && (at < span.from || at > span.to))
        showSpan({ from: at - length / 2, to: at + length / 2 });
    });
  });

  // The slider only follows the step. Pointer input bypasses it, because it is too coarse and does
  // not know about the zoom.
  $effect(() => {
    void [dragging, lastKnownStep];
    if (!player.dragged && input.valueAsNumber !== step) input.value = String(step);
  });
  $effect(() => on(input, 'wheel', onWheel, { passive: false }));
</script>

<div class="timeline">
  <div class="zoom fades" style:visibility={canZoom ? undefined : 'hidden'} hidden={!isLong}>
    <button
      aria-label="Show a longer stretch"
      title="Show a longer stretch"
      aria-disabled={!zoomedSpan}
      onclick={() => zoom(1 / BUTTON_ZOOM_FACTOR, step)}
    >
      <Minus />
    </button>
    <button
      aria-label="Show a shorter stretch"
      title="Show a shorter stretch, around this step"
      aria-disabled={length <= MIN_VISIBLE_STEPS + 0.5}
      onclick={() => zoom(BUTTON_ZOOM_FACTOR, step)}
    >
      <Plus />
    </button>
  </div>
  <div class="track" bind:clientWidth={width} bind:clientHeight={height}>
    {#if width}{@render backdrop(span, width, height)}{/if}
    <div class="played" style:transform="scaleX({toFraction(step)})"></div>
    {#if lastKnownStep < span.to && sequence.last === undefined}<div
        class="uncounted"
        style:left="{100 * toFraction(lastKnownStep)}%"
      ></div>{/if}
    {#if zoomedSpan && endLabelsFit}
      <span class="end small">{endLabels[0]}</span>
      <span class="end small last">{endLabels[1]}</span>
    {:else if zoomedSpan}
      <span class="end length small">{formatCompact(length)} steps</span>
    {/if}
    <input
      bind:this={input}
      class="fill"
      type="range"
      aria-label="Timeline"
      aria-valuemin={first}
      aria-valuenow={step}
      aria-valuemax={lastKnownStep}
      data-timeline
      min={first}
      max={lastKnownStep}
      oninput={() => dragging || player.drag(input.valueAsNumber)}
      onchange={() => player.endDrag()}
      onpointerdown={onPointerDown}
      onmousedown={(event) => dragging && isMouse && seekToPointer(event)}
      onpointermove={onPointerMove}
      onlostpointercapture={onPointerUp}
    />
    <div
      class="playhead"
      style:transform="translateX({Math.round(toFraction(step) * width)}px)"
      hidden={step < span.from || step > span.to}
    ></div>
  </div>
</div>

<style>
  .timeline {
    display: flex;
    flex: 1;
    align-items: center;
  }

  .zoom:not([hidden]) {
    display: flex;
    order: 1;
  }

  /* A phone has no room for a button that does nothing. */
  @media (width < 36rem) {
    .zoom [aria-disabled='true']:first-child {
      display: none;
    }
  }

  .track {
    position: relative;
    flex: 1;
    height: max(2rem, var(--target));
    margin: 0 0.5rem 0 0.25rem;
    border-radius: 0.2rem;
    background: var(--background);
    box-shadow: 0 1px var(--control);

    &:has(:focus-visible) .playhead {
      outline: 2px solid var(--placed);
      outline-offset: 4px;
    }
  }

  input {
    opacity: 0;
    cursor: ew-resize;
    touch-action: none;
  }

  .played,
  .uncounted,
  .playhead,
  .end {
    position: absolute;
    inset-block: 0;
    pointer-events: none;
  }

  .played,
  .playhead {
    will-change: transform;
  }

  .played {
    width: 100%;
    transform-origin: left;
    background: color-mix(in srgb, var(--placed) 15%, transparent);
  }

  .uncounted {
    right: 0;
    background: repeating-linear-gradient(135deg, var(--line) 0 3px, var(--panel) 3px 7px);
  }

  .playhead {
    width: 0.15rem;
    margin-left: -0.075rem;
    background: var(--placed);

    &::after {
      content: '';
      position: absolute;
      bottom: -0.35rem;
      left: 50%;
      width: 0.75rem;
      height: 0.75rem;
      border-radius: 50%;
      background: inherit;
      translate: -50%;
    }
  }

  .end {
    top: auto;
    padding: 0 0.2rem;
    background: var(--panel);
    line-height: 1.1;
  }

  /* This label covers the playhead, which would cross it on such a short track. */
  .length {
    inset: 0 auto auto 50%;
    z-index: 1;
    white-space: nowrap;
    translate: -50%;
  }

  .last {
    right: 0;
  }
</style>
