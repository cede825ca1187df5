<script lang="ts">
  import Undo from '@lucide/svelte/icons/undo-2';
  import type { Attempt } from '../attempt.svelte.ts';
  import { listCounts } from '../counts.ts';
  import { checkSquareIsFree, describeMove, getMovesForPick, replayMoves } from '../moves.ts';
  import { createVariant } from '../puzzles.ts';
  import { MAX_MOVES } from '../result.ts';
  import { describeTask } from '../instructions.ts';
  import { Notation } from '../../../problems/queens/notation.ts';
  import { capitalise, plural } from '../../../core/text/format.ts';
  import {
    attackingPairs,
    sameSquare,
    type Square,
  } from '../../../problems/queens/rules/puzzle.ts';
  import { resultOrError, UserError } from '../../../core/user-error.ts';
  import { EMPTY_OVERLAY } from '../../../problems/queens/drawing/board-overlay.ts';
  import { describeConflicts } from '../../../problems/queens/sentences/position.ts';
  import Board from '../../explore/ui/board/Board.svelte';
  import { getSession } from '../../../shell/page/context.ts';
  import Task from './Task.svelte';

  const READY_BUT_UNMARKED = 'It is ready. Only your teacher sees whether it is right.';

  const ANIMATION_SECONDS = 0.4;

  const { attempt }: { attempt: Attempt } = $props();
  const session = getSession();
  const { assignment, name, answer } = $derived(attempt);
  const { kind, n } = $derived(assignment);
  const variant = $derived(createVariant(assignment, name));
  const { given, blocked } = $derived(variant.search);
  const notation = $derived(new Notation(n, session.route));
  const counts = $derived(kind === 'count' ? listCounts(variant) : []);

  const squares = $derived(answer.moves ?? []);
  const { moves, queens: placed, tried } = $derived(replayMoves(squares));
  const added = $derived(kind === 'complete' ? (answer.queens ?? []) : placed);
  const queens = $derived([...given, ...added]);
  /**
   * Only "Complete a position" shows attacks, because the other kinds ask the student to find them.
   */
  const attacks = $derived(kind === 'complete' ? [...attackingPairs(queens)] : []);
  const solved = $derived(kind === 'complete' && queens.length === n && !attacks.length);
  let hint = $state('');

  const status = $derived.by(() => {
    if (kind === 'complete') return solved ? 'It is ready.' : 'The position is not completed yet.';
    if (kind === 'trace')
      return queens.length < n ? 'The board is not full yet.' : READY_BUT_UNMARKED;
    return counts.some(({ name }) => !answer.counts?.[name])
      ? 'A count is still blank.'
      : READY_BUT_UNMARKED;
  });

  function undo() {
    hint = '';
    attempt.undo();
  }

  /** Removes the queen on a square, or puts one there in place of any other in its row. */
  function toggleQueen(square: Square) {
    const hasQueen = added.some((queen) => sameSquare(queen, square));
    const others = added.filter(([row]) => row !== square[0]);
    attempt.setQueens(hasQueen ? others : [...others, square]);
  }

  function pick(square: Square) {
    const error = resultOrError(() => {
      checkSquareIsFree(variant.search, square);
      if (kind === 'complete') return toggleQueen(square);
      if (kind === 'trace' && queens.length === n)
        throw new UserError('The board is full, so the search ends here. Undo to change a move.');
      const newMoves = getMovesForPick(placed, square, notation);
      if (squares.length + newMoves.length > MAX_MOVES)
        throw new UserError(`This search has far fewer than ${MAX_MOVES} moves. Undo some.`);
      attempt.addMoves(newMoves);
    });
    hint = error?.message ?? '';
  }
</script>

<Task {attempt} {status}>
  {#snippet instructions()}
    {#each describeTask(assignment, notation) as paragraph (paragraph)}<p>{paragraph}</p>{/each}
  {/snippet}
  {#snippet subject()}
    <Board
      overlay={{ ...EMPTY_OVERLAY, queens, given, blocked, tried, attacks, solved }}
      {notation}
      seconds={ANIMATION_SECONDS}
      onpick={pick}
      allowsDoubleTap={kind !== 'complete'}
    />
  {/snippet}
  <div class="row">
    <p role="status">
      {#if hint}
        <b>{hint}</b>
      {:else if kind === 'complete'}
        {solved
          ? 'Completed: no queen attacks another.'
          : describeConflicts(queens, notation) ||
            `${queens.length} of ${plural(n, 'queen')} placed.`}
      {:else if moves.length}
        Move {moves.length}: {describeMove(moves.at(-1)!, notation)}.
      {:else}
        {kind === 'trace'
          ? 'Pick the square of the first queen.'
          : 'Use the board to help you count.'}
      {/if}
    </p>
    {#if kind !== 'complete'}
      <button class="outlined" aria-disabled={!moves.length} onclick={undo}>
        <Undo />Undo
      </button>
    {/if}
  </div>
  {#if kind === 'trace' && moves.length}
    <ol class="small" aria-label="Your moves">
      {#each moves as move, index (index)}<li class={move.type}>
          {describeMove(move, notation)}
        </li>{/each}
    </ol>
  {/if}
  {#each counts as { name, meaning } (name)}
    <label>
      <input
        inputmode="numeric"
        maxlength="6"
        bind:value={
          () => answer.counts?.[name] ?? '',
          (text) => attempt.setCount(name, text.normalize('NFKC'))
        }
      />
      <span><b>{capitalise(name)}.</b> <span class="muted small">{meaning}</span></span>
    </label>
  {/each}
</Task>

<style>
  [role='status'] {
    flex: 1;
  }

  ol {
    columns: 10.5rem;
    padding: 0;
    list-style-position: inside;
  }

  .backtrack {
    color: var(--undone);
  }

  input {
    flex: none;
    width: 4rem;
    text-align: right;
  }

  b {
    font-weight: 600;
  }
</style>
