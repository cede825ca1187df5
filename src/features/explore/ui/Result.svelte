<script lang="ts">
  import { range } from 'd3-array';
  import type { Run } from '../../../core/playback/run.svelte.ts';
  import { squaresOfQueens } from '../../../problems/queens/rules/board.ts';
  import { drawSmallBoard } from '../../../problems/queens/drawing/small-board.ts';
  import { tilesFor } from '../../../core/drawing/tiles.ts';
  import { describeFailure } from '../../../problems/queens/sentences/failure.ts';
  import { describeResult } from '../../../core/text/result.ts';
  import type { Pen } from '../../../core/drawing/pen.ts';
  import Canvas from '../../../shell/drawing/Canvas.svelte';
  import { getTheme, getSession } from '../../../shell/page/context.ts';

  const { run }: { run: Run } = $props();
  const session = getSession();
  const theme = getTheme();
  let width = $state(0);
  let height = $state(0);
  const { search, trace, totals } = $derived(run);
  const { solutions } = $derived(totals!);
  const smallestSquare = $derived(theme.isSlide ? 7 * theme.scale : 3);
  const tiles = $derived(
    width && height ? tilesFor(solutions, search.n, width, height, smallestSquare) : [],
  );
  const boards = $derived(range(tiles.length).map((index) => trace.solution(index + 1)!.queens));
  const title = $derived(describeResult(solutions, tiles.length));

  function draw(pen: Pen) {
    const palette = { ...theme.palette, ink: theme.palette.solution };
    boards.forEach((queens, index) => {
      const board = { queens: squaresOfQueens(queens), blocked: search.blocked };
      drawSmallBoard(pen, board, tiles[index], session.notation, palette);
    });
  }
</script>

<section class="fill" aria-label="Result">
  <h3 style:color="var(--{solutions ? 'solution' : 'attacked'})">{title}</h3>
  {#if solutions}
    <div bind:clientWidth={width} bind:clientHeight={height}>
      {#if width && height}<Canvas {width} {height} {draw} />{/if}
    </div>
  {:else}
    <p>{describeFailure(search, totals!, session.notation)}</p>
  {/if}
</section>

<style>
  section {
    display: flex;
    flex-direction: column;
    justify-content: center;
    gap: 0.5rem;
    padding: 0.4rem 0.75rem 0.75rem;
    border-radius: 0.65rem;
    background: var(--panel);
    text-align: center;
  }

  h3 {
    font-size: 1.125rem;

    /* Clear of the board's menu, which lies over this corner. */
    :global([data-space='stacked']) & {
      margin-right: 5.4rem;
      font-size: var(--large);
    }
  }

  div {
    position: relative;
    flex: 1;
  }

  p {
    font-size: var(--prose);
  }
</style>
