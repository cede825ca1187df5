<script lang="ts">
  import { range } from 'd3-array';
  import { applyConventions } from '../../../../problems/queens/board-text/apply-conventions.ts';
  import type { ParsedBoard } from '../../../../problems/queens/board-text/board.ts';
  import { findSharedNote } from '../../../../problems/queens/board-text/read-board.ts';
  import { Notation } from '../../../../problems/queens/notation.ts';
  import { formatInteger } from '../../../../core/text/format.ts';
  import { hasAttack } from '../../../../problems/queens/rules/puzzle.ts';
  import { drawSmallBoard } from '../../../../problems/queens/drawing/small-board.ts';
  import type { Pen } from '../../../../core/drawing/pen.ts';
  import { SYMBOLS } from '../../../../core/drawing/symbols.ts';
  import VirtualRows from '../../../../shell/controls/VirtualRows.svelte';
  import Drawing from '../../../../shell/drawing/Drawing.svelte';
  import SymbolIcon from '../../../../shell/drawing/SymbolIcon.svelte';
  import { getTheme, getSession } from '../../../../shell/page/context.ts';

  /** The size of a tile, in rem. */
  const [TILE_WIDTH, TILE_HEIGHT] = [6.2, 7.4];
  /** The side of a board's drawing, in pixels. */
  const BOARD_SIDE = 88;
  /** Part of a row is visible, to show that the list scrolls. */
  const MAX_VISIBLE_ROWS = 2.4;

  const { boards, onpick }: { boards: readonly ParsedBoard[]; onpick: (index: number) => void } =
    $props();
  const { route } = getSession();
  const theme = getTheme();
  let width = $state(0);
  /** The row of tiles in the middle of the view. It is undefined at the top. */
  let middle = $state<number>();
  const rem = $derived(16 * theme.scale);
  const columns = $derived(Math.max(1, Math.floor((width / rem - 1) / TILE_WIDTH)));
  const rows = $derived(Math.ceil(boards.length / columns));
  const hasAttacks = $derived(boards.map(({ given }) => hasAttack(given)));
  const attackCount = $derived(hasAttacks.filter(Boolean).length);

  function draw(pen: Pen, board: ParsedBoard) {
    const { n, given, blocked } = applyConventions(board, route);
    const grid = { left: 0, top: 0, cell: BOARD_SIDE / n };
    drawSmallBoard(pen, { queens: given, blocked }, grid, new Notation(n, route), theme.palette);
  }
</script>

<p role="status">
  <b>This text has {formatInteger(boards.length)} boards.</b>
  {#if attackCount}Queens attack each other on {formatInteger(attackCount)} of them.{/if}
  Pick one.
  <span class="muted">{findSharedNote(boards)}</span>
</p>
<div class="column" style:height="{Math.min(rows, MAX_VISIBLE_ROWS) * TILE_HEIGHT + 0.5}rem">
  <VirtualRows
    bind:width
    label="Boards in the text"
    count={rows}
    rowHeight={Math.round(TILE_HEIGHT * rem)}
    {middle}
    onmove={(row) => (middle = row)}
  >
    {#snippet row(rowIndex)}
      <div class="tiles" style:grid-template-columns="repeat({columns}, 1fr)">
        {#each range(rowIndex * columns, Math.min(boards.length, (rowIndex + 1) * columns)) as index (index)}
          {const board = $derived(boards[index])}
          {const verdict = $derived(hasAttacks[index] ? ', with an attack' : '')}
          <button
            class="small"
            aria-label="Board {index + 1}, {board.n} × {board.n}, from line {board.line}{verdict}"
            onclick={() => onpick(index)}
          >
            <span class="picture">
              <Drawing width={BOARD_SIDE} height={BOARD_SIDE} draw={(pen) => draw(pen, board)} />
            </span>
            <span class="caption">
              {#if hasAttacks[index]}<SymbolIcon symbol={SYMBOLS.rejected} />{/if}
              <b>{formatInteger(index + 1)}</b>
              <span class="muted">line {formatInteger(board.line)}</span>
            </span>
          </button>
        {/each}
      </div>
    {/snippet}
  </VirtualRows>
</div>

<style>
  .tiles {
    display: grid;
  }

  button {
    flex-direction: column;
    gap: 0.15rem;
    padding: 0.3rem 0 0.1rem;
    font-weight: 400;
    outline-offset: -2px;
  }

  .caption {
    display: flex;
    align-items: center;
    gap: 0.25em;
  }

  .picture {
    width: 5.5rem;
  }
</style>
