<script lang="ts">
  import { range } from 'd3-array';
  import { untrack, type Snippet } from 'svelte';
  import { on } from 'svelte/events';
  import { clamp } from '../../core/tree/viewport.ts';

  /** A scrolling list that renders only the rows in view, so it can have millions of them. */
  interface Props {
    label: string;
    count: number;
    rowHeight: number;
    /** The parent can bind this to read the width of the list. */
    width?: number;
    /** The row to keep in the middle of the view, even on a resize. It is undefined at the top. */
    middle: number | undefined;
    /** Called when the user scrolls. */
    onmove: (middle: number | undefined) => void;
    row: Snippet<[index: number]>;
  }

  /**
   * Browsers limit an element's height. A longer list is compressed to this, and scrolled by
   * script.
   */
  const MAX_HEIGHT_PX = 8_000_000;

  let { label, count, rowHeight, width = $bindable(0), middle, onmove, row }: Props = $props();
  let scroller: HTMLElement;
  let height = $state(0);
  let scrollTop = $state(0);
  /** The scroll position in pixels that the list would have if it were not compressed. */
  let position = $state(0);
  const fullHeight = $derived(count * rowHeight);
  const lastPosition = $derived(Math.max(0, fullHeight - height));
  /** How many pixels of the full list one pixel of scrolling stands for. */
  const compression = $derived(
    fullHeight > MAX_HEIGHT_PX ? lastPosition / (MAX_HEIGHT_PX - height) : 1,
  );
  const visibleRows = $derived(
    range(
      Math.max(0, Math.floor(position / rowHeight) - 1),
      Math.min(count, Math.ceil((position + height) / rowHeight) + 1),
    ),
  );

  const findMiddleRow = () =>
    position ? Math.min(count - 1, Math.floor((position + height / 2) / rowHeight)) : undefined;

  function scrollTo(wanted: number) {
    position = clamp(wanted, 0, lastPosition);
    // Setting `scrollTop` without need would interrupt a smooth scroll.
    if (Math.abs(scroller.scrollTop - position / compression) >= 1)
      scroller.scrollTop = position / compression;
    scrollTop = scroller.scrollTop;
  }

  /** The last scroll event may come after the list has been unmounted. */
  function onScroll() {
    if (!scroller || scroller.scrollTop === scrollTop) return;
    scrollTop = scroller.scrollTop;
    position = Math.min(lastPosition, Math.ceil(scrollTop) * compression);
    onmove(findMiddleRow());
  }

  /**
   * In a compressed list, native scrolling would skip rows, so the wheel and the keys are handled
   * here.
   */
  function scrollFinely(event: Event, pixels: number | undefined) {
    if (compression === 1 || pixels === undefined) return;
    event.preventDefault();
    scrollTo(position + pixels);
    onmove(findMiddleRow());
  }

  $effect(() => {
    const centred = middle === undefined ? 0 : (middle + 0.5) * rowHeight - height / 2;
    void fullHeight;
    untrack(() => scrollTo(findMiddleRow() === middle ? position : centred));
  });

  const getScrollDistance = (key: string) =>
    ({ ArrowUp: -rowHeight, ArrowDown: rowHeight, PageUp: -height, PageDown: height })[key];

  $effect(() =>
    on(scroller, 'wheel', (event) => event.ctrlKey || scrollFinely(event, event.deltaY), {
      passive: false,
    }),
  );
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex, a11y_no_noninteractive_element_interactions -->
<div
  bind:this={scroller}
  bind:clientWidth={width}
  bind:clientHeight={height}
  class="box"
  role="group"
  aria-label={label}
  tabindex="0"
  onscroll={onScroll}
  onkeydown={(event) => scrollFinely(event, getScrollDistance(event.key))}
>
  <div class="rows" style:height="{Math.min(fullHeight, MAX_HEIGHT_PX)}px">
    {#each visibleRows as index (index)}
      <div style:top="{index * rowHeight + (compression === 1 ? 0 : scrollTop - position)}px">
        {@render row(index)}
      </div>
    {/each}
  </div>
</div>

<style>
  .box {
    flex: 1;
    margin-bottom: 0.4rem;
    overflow: hidden scroll;
    overflow-anchor: none;
    outline-offset: -2px;
    contain: strict;
  }

  .rows {
    position: relative;
    overflow: clip;

    > div {
      position: absolute;
      inset-inline: 0.5rem;
    }
  }
</style>
