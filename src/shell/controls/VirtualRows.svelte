<script lang="ts">
  import { range } from 'd3-array';
  import { untrack, type Snippet } from 'svelte';
  import { on } from 'svelte/events';
  import { clamp } from '../../core/tree/viewport.ts';

  interface Props {
    label: string;
    count: number;
    rowHeight: number;
    width?: number;
    /** The row to keep in the middle of the view, through any change of size. Undefined for the top. */
    middle: number | undefined;
    /** Called when the user scrolls. */
    onmove: (middle: number | undefined) => void;
    row: Snippet<[index: number]>;
  }

  /** Browsers cap an element's height. A longer list is squeezed into this, and scrolled by hand. */
  const TALLEST_PX = 8_000_000;

  let { label, count, rowHeight, width = $bindable(0), middle, onmove, row }: Props = $props();
  let box: HTMLElement;
  let height = $state(0);
  let scrollTop = $state(0);
  /** How far down the list the view begins, as if it were not squeezed. */
  let position = $state(0);
  const length = $derived(count * rowHeight);
  const lastPosition = $derived(Math.max(0, length - height));
  const squeeze = $derived(length > TALLEST_PX ? lastPosition / (TALLEST_PX - height) : 1);
  const rows = $derived(
    range(
      Math.max(0, Math.floor(position / rowHeight) - 1),
      Math.min(count, Math.ceil((position + height) / rowHeight) + 1),
    ),
  );

  const middleNow = () =>
    position ? Math.min(count - 1, Math.floor((position + height / 2) / rowHeight)) : undefined;

  function scrollTo(wanted: number) {
    position = clamp(wanted, 0, lastPosition);
    // Setting it needlessly would cut a smooth scroll short.
    if (Math.abs(box.scrollTop - position / squeeze) >= 1) box.scrollTop = position / squeeze;
    scrollTop = box.scrollTop;
  }

  /** The last scroll event may come after the list has been taken down. */
  function follow() {
    if (!box || box.scrollTop === scrollTop) return;
    scrollTop = box.scrollTop;
    position = Math.min(lastPosition, Math.ceil(scrollTop) * squeeze);
    onmove(middleNow());
  }

  function scrollFinely(event: Event, pixels: number | undefined) {
    if (squeeze === 1 || pixels === undefined) return;
    event.preventDefault();
    scrollTo(position + pixels);
    onmove(middleNow());
  }

  $effect(() => {
    const centred = middle === undefined ? 0 : (middle + 0.5) * rowHeight - height / 2;
    void length;
    untrack(() => scrollTo(middleNow() === middle ? position : centred));
  });

  const pixelsFor = (key: string) =>
    ({ ArrowUp: -rowHeight, ArrowDown: rowHeight, PageUp: -height, PageDown: height })[key];

  $effect(() =>
    on(box, 'wheel', (event) => event.ctrlKey || scrollFinely(event, event.deltaY), {
      passive: false,
    }),
  );
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex, a11y_no_noninteractive_element_interactions -->
<div
  bind:this={box}
  bind:clientWidth={width}
  bind:clientHeight={height}
  class="box"
  role="group"
  aria-label={label}
  tabindex="0"
  onscroll={follow}
  onkeydown={(event) => scrollFinely(event, pixelsFor(event.key))}
>
  <div class="rows" style:height="{Math.min(length, TALLEST_PX)}px">
    {#each rows as index (index)}
      <div style:top="{index * rowHeight + (squeeze === 1 ? 0 : scrollTop - position)}px">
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
