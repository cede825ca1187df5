<script lang="ts">
  import type { Pen } from '../../../../core/drawing/pen.ts';
  import { describeStack } from '../../../../core/stack/describe-stack.ts';
  import { CALL_FONT_SIZE, drawStack, stackRowHeight } from '../../../../core/stack/draw-stack.ts';
  import { getTheme } from '../../../../shell/page/context.ts';
  import type { Explorer } from '../../explorer.svelte.ts';
  import Canvas from '../../../../shell/drawing/Canvas.svelte';

  /** A screen reader gets this many of the innermost calls. */
  const MAX_SPOKEN_CALLS = 100;

  const { explorer }: { explorer: Explorer } = $props();

  const theme = getTheme();

  const { beat, snapshot, player, presenter, height: maxDepth } = $derived(explorer);

  /**
   * The returns to show. A beat is a call or return between two steps. If the playhead is on one,
   * this has only that. At the last step it has all the returns that end the program.
   */
  const returns = $derived.by(() => {
    const showsAll = explorer.isAtLastStep && !explorer.byLine;
    return (beat ? [beat] : showsAll ? explorer.beats : []).filter(({ type }) => type === 'return');
  });
  const rows = $derived(describeStack(beat ?? snapshot, returns, presenter));
  const unzoomedRowHeight = $derived(stackRowHeight(rows));

  let box: HTMLElement;
  let width = $state(0);
  let height = $state(0);
  /** A slide cannot be scrolled, so there the rows shrink if that makes the deepest stack fit. */
  const fontSize = $derived.by(() => {
    if (!theme.isSlide) return 12 * theme.scale;
    const sizeThatFits = (CALL_FONT_SIZE * (height - 1)) / ((maxDepth + 1) * unzoomedRowHeight);
    return Math.min(16 * theme.scale, sizeThatFits >= theme.minFontSize ? sizeThatFits : Infinity);
  });
  const zoom = $derived(fontSize / CALL_FONT_SIZE);
  const rowHeight = $derived(unzoomedRowHeight * zoom);

  const depth = $derived(rows.length);
  /**
   * The scroll position in pixels. It keeps the running call in view, by whole rows, until the user
   * scrolls.
   */
  let scrollOffset = $derived(
    rowHeight * Math.max(0, depth - Math.max(1, Math.floor(height / rowHeight))),
  );

  // Moving the scroll bar forces a layout, so it is not updated during fast playback.
  let scrollBarTop = 0;
  $effect(() => {
    if (!player.fast && scrollOffset !== scrollBarTop) box.scrollTop = scrollBarTop = scrollOffset;
  });

  function scroll({ currentTarget: { scrollTop } }: { currentTarget: HTMLElement }) {
    if (Math.abs(scrollTop - scrollBarTop) >= 1) scrollOffset = scrollBarTop = scrollTop;
  }

  const draw = (pen: Pen) =>
    drawStack(pen, rows, {
      presenter,
      palette: theme.palette,
      maxDepth,
      width: width / zoom,
      height: height / zoom,
      top: -scrollOffset / zoom,
      fontSize: theme.smallFontSize / zoom,
    });
</script>

<!-- A scrollable area must be reachable by keyboard. -->
<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<div
  bind:this={box}
  bind:clientWidth={width}
  bind:clientHeight={height}
  class="calls"
  role="group"
  aria-label="Calls"
  tabindex="0"
  onscroll={scroll}
>
  <div style:height="{(maxDepth + 1) * rowHeight + (height % rowHeight)}px">
    <div class="view" style:height="{height}px">
      {#if width && height}<Canvas {width} {height} {zoom} {draw} />{/if}
    </div>
  </div>
  <!--
    This list is for screen readers. It is empty in fast playback, which they could not follow.
  -->
  <ol class="unseen">
    {#each player.fast ? [] : rows.slice(-MAX_SPOKEN_CALLS) as { isOpen, call, local, task, position, note }, index (index)}
      <li class={{ frame: isOpen }}>{call} {local} {task}{position} {note}</li>
    {/each}
  </ol>
</div>

<style>
  .calls {
    flex: 1;
    margin-bottom: 0.4rem;
    overflow: hidden auto;
    outline-offset: 0;
    scrollbar-width: thin;
    contain: strict;
  }

  .view {
    position: sticky;
    top: 0;
  }

  ol {
    top: 0;
    contain: strict;
  }
</style>
