<script lang="ts">
  import Minus from '@lucide/svelte/icons/minus';
  import Plus from '@lucide/svelte/icons/plus';
  import { untrack, type Snippet } from 'svelte';
  import { on } from 'svelte/events';
  import { whole } from '../../notation/numbers.ts';
  import type { Transport } from '../../playback/transport.svelte.ts';
  import { clamp, confine, zoomSpan, type Span } from '../../render/tree/viewport.ts';
  import { getSession } from '../page/context.ts';
  import { wheelZooms } from '../tree/gestures.ts';

  interface Props {
    transport: Transport;
    backdrop: Snippet<[span: Span, width: number, height: number]>;
  }

  const SHORTEST_SPAN = 24;
  const BUTTON_ZOOM = 10;

  const { transport, backdrop }: Props = $props();
  const session = getSession();
  const { step, track } = $derived(transport);
  const { first, lastKnownStep, expectedSteps } = $derived(track);
  let width = $state(0);
  let height = $state(0);
  let input: HTMLInputElement;
  let dragging = $state(false);
  /** The zoom is reset when the search changes. */
  let zoomed: Span | undefined = $derived(transport && undefined);
  const span = $derived(zoomed ?? { from: first, to: Math.max(expectedSteps, first + 1) });
  const length = $derived(span.to - span.from);
  const share = (at: number) => clamp((at - span.from) / length, 0, 1);
  const stepUnder = ({ offsetX }: MouseEvent) => span.from + length * clamp(offsetX / width, 0, 1);

  function show(wanted: Span) {
    zoomed =
      wanted.to - wanted.from < expectedSteps - first ? confine(wanted, expectedSteps) : undefined;
  }

  const zoom = (factor: number, anchor: number) =>
    show(zoomSpan(span, factor, anchor, SHORTEST_SPAN));

  function scrub(to: number) {
    transport.drag(Math.round(to));
    session.explorer?.treeView.suggest(!!zoomed);
  }

  let isMouse = false;

  function grab(event: PointerEvent) {
    if (event.button) return;
    dragging = true;
    input.setPointerCapture(event.pointerId);
    // A mouse moves the playhead on mousedown, which is blocked for the second click of a double click.
    isMouse = event.pointerType === 'mouse';
    if (!isMouse) scrub(stepUnder(event));
  }

  function wheel(event: WheelEvent) {
    if (!wheelZooms(event)) return;
    event.preventDefault();
    zoom(2 ** (-clamp(event.deltaY, -200, 200) / 100), stepUnder(event));
  }

  // A zoomed timeline scrolls to the playhead when that goes out of view.
  $effect(() => {
    const at = step;
    untrack(() => {
      if (zoomed && !dragging && (at < span.from || at > span.to))
        show({ from: at - length / 2, to: at + length / 2 });
    });
  });

  // The pointer is read directly, since the slider's own pixels are too coarse and know no zoom.
  $effect(() => {
    void [dragging, lastKnownStep];
    input.value = String(step);
  });
  $effect(() => on(input, 'wheel', wheel, { passive: false }));
</script>

<div class="timeline">
  <button
    aria-label="Show a longer stretch"
    title="Show a longer stretch"
    aria-disabled={!zoomed}
    onclick={() => zoom(1 / BUTTON_ZOOM, step)}
  >
    <Minus />
  </button>
  <button
    aria-label="Show a shorter stretch"
    title="Show a shorter stretch, around this step"
    aria-disabled={length <= SHORTEST_SPAN + 0.5}
    onclick={() => zoom(BUTTON_ZOOM, step)}
  >
    <Plus />
  </button>
  <div class="track" bind:clientWidth={width} bind:clientHeight={height}>
    {#if width}{@render backdrop(span, width, height)}{/if}
    <div class="played" style:transform="scaleX({share(step)})"></div>
    {#if lastKnownStep < span.to && track.last === undefined}<div
        class="uncounted"
        style:left="{100 * share(lastKnownStep)}%"
      ></div>{/if}
    {#if zoomed}
      <span class="end small">{whole(span.from)}</span>
      <span class="end small last">{whole(span.to)}</span>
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
      oninput={() => dragging || scrub(input.valueAsNumber)}
      onchange={() => transport.drop()}
      onpointerup={() => transport.drop()}
      onpointerdown={grab}
      onmousedown={(event) => dragging && isMouse && scrub(stepUnder(event))}
      onpointermove={(event) => dragging && event.buttons && scrub(stepUnder(event))}
      onlostpointercapture={() => setTimeout(() => (dragging = false))}
    />
    <div
      class="playhead"
      style:transform="translateX({Math.round(share(step) * width)}px)"
      hidden={step < span.from || step > span.to}
    ></div>
  </div>
</div>

<style>
  .timeline {
    display: flex;
    align-items: center;
  }

  .track {
    position: relative;
    flex: 1;
    height: 2.2rem;
    margin: 0 0.25rem 0 0.9rem;
    border-radius: 0.2rem;
    background: var(--ground);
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

  .last {
    right: 0;
  }
</style>
