<script lang="ts">
  import type { Explorer } from '../../explorer.svelte.ts';
  import { treeHeight } from '../../../../core/counters.ts';
  import { CALL_TYPE, drawCalls, rowHeightOf } from '../../../../core/stack/draw-stack.ts';
  import type { Pen } from '../../../../core/drawing/pen.ts';
  import { describeCalls } from '../../../../problems/queens/sentences/calls.ts';
  import Canvas from '../../../../shell/drawing/Canvas.svelte';
  import { getTheme, getSession } from '../../../../shell/page/context.ts';

  const { explorer }: { explorer: Explorer } = $props();
  const session = getSession();
  const theme = getTheme();
  const { notation } = $derived(session);
  const { search } = $derived(explorer.run);
  const { beat, snapshot, player } = $derived(explorer);

  /** The returns to show: the current one, or at the last step all those that end the program. */
  const returns = $derived.by(() => {
    const showsAll = explorer.isAtLastStep && !explorer.byLine;
    return (beat ? [beat] : showsAll ? explorer.beats : []).filter(({ type }) => type === 'return');
  });
  const rows = $derived(describeCalls(beat ?? snapshot, returns, search, notation));
  const copies = $derived(!!snapshot.frames[0].copies);

  let box: HTMLElement;
  let width = $state(0);
  let height = $state(0);
  /** Nobody scrolls a slide, so there the rows shrink if that makes room for the deepest stack. */
  const fontSize = $derived.by(() => {
    if (!theme.isSlide) return 12 * theme.scale;
    const fitting = (CALL_TYPE * (height - 1)) / ((treeHeight(search) + 1) * rowHeightOf(copies));
    return Math.min(16 * theme.scale, fitting >= theme.smallestType ? fitting : Infinity);
  });
  const zoom = $derived(fontSize / CALL_TYPE);
  const rowHeight = $derived(rowHeightOf(copies) * zoom);

  const depth = $derived(rows.length);
  /** Keeps the running call in view, by whole rows, until the user scrolls. */
  let scrolled = $derived(
    rowHeight * Math.max(0, depth - Math.max(1, Math.floor(height / rowHeight))),
  );

  // Moving the scroll bar lays the page out, so it follows once the playhead has slowed.
  let barAt = 0;
  $effect(() => {
    if (!player.fast && scrolled !== barAt) box.scrollTop = barAt = scrolled;
  });

  function scroll({ currentTarget: { scrollTop } }: { currentTarget: HTMLElement }) {
    if (Math.abs(scrollTop - barAt) >= 1) scrolled = barAt = scrollTop;
  }

  const draw = (pen: Pen) =>
    drawCalls(pen, rows, {
      search,
      notation,
      palette: theme.palette,
      copies,
      width: width / zoom,
      top: -scrolled / zoom,
      wordsType: theme.smallType / zoom,
    });
</script>

<!-- What scrolls must be reachable by keyboard. -->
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
  <div style:height="{(treeHeight(search) + 1) * rowHeight + (height % rowHeight)}px">
    <div class="view" style:height="{height}px">
      {#if width && height}<Canvas {width} {height} {zoom} {draw} />{/if}
    </div>
  </div>
  <!-- For screen readers, which could not keep up with fast play. -->
  <ol class="unseen">
    {#each player.fast ? [] : rows as { frame, call, list, row, position, note }, at (at)}
      <li class={{ frame }}>{call} {list} {row}{position} {note}</li>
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
