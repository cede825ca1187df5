<script lang="ts">
  import CornerUpLeft from '@lucide/svelte/icons/corner-left-up';
  import Undo from '@lucide/svelte/icons/undo-2';
  import type { Snippet } from 'svelte';
  import { capitalise } from '../../../core/text/format.ts';
  import { EMPTY_OVERLAY } from '../../../problems/queens/drawing/board-overlay.ts';
  import { attackingPairs } from '../../../problems/queens/rules/puzzle.ts';
  import { isQueens, type QueensSearch } from '../../../problems/queens/rules/search.ts';
  import { getSession } from '../../../shell/page/context.ts';
  import Board from '../../explore/ui/board/Board.svelte';
  import { describeTask } from '../instructions.ts';
  import { followPath, listChoices } from '../moves.ts';
  import { Puzzle } from '../puzzle.svelte.ts';
  import type { QuestionWork } from '../question-work.ts';
  import CountFields from './CountFields.svelte';
  import MoveList from './MoveList.svelte';
  import Picture from './Picture.svelte';
  import PractiseButton from './PractiseButton.svelte';
  import Task from './Task.svelte';

  const ANIMATION_SECONDS = 0.4;

  const {
    work,
    isPractice,
    heading,
    footer,
  }: { work: QuestionWork; isPractice: boolean; heading: Snippet; footer: Snippet } = $props();
  const session = getSession();
  // svelte-ignore state_referenced_locally
  const puzzle = new Puzzle(work, isPractice, () => session.route);
  const { variant } = puzzle;
  const { question } = $derived(work);
  const { kind } = $derived(question);
  const { presenter, notation } = $derived(puzzle);
  const { moves, path, tried } = $derived(puzzle.hand);
  const hasBoard = isQueens(variant.search);
  const position = $derived(hasBoard ? undefined : followPath(presenter, path));
  const offered = $derived(hasBoard ? [] : listChoices(presenter, position).offered);

  function createOverlay() {
    const { given, blocked, n } = variant.search as QueensSearch;
    const { queens } = puzzle;
    // Only "Complete a position" shows attacks, because the other kinds ask the student to find them.
    const attacks = kind === 'complete' ? [...attackingPairs(queens)] : [];
    const solved = kind === 'complete' && queens.length === n && !attacks.length;
    return { ...EMPTY_OVERLAY, queens, given, blocked, tried, attacks, solved };
  }
</script>

<Task {heading} {footer} instructions={describeTask(question, variant.search, notation)}>
  {#snippet subject()}
    {#if hasBoard}
      <Board
        overlay={createOverlay()}
        {notation}
        seconds={ANIMATION_SECONDS}
        onpick={(square) => puzzle.pickSquare(square)}
        allowsDoubleTap={kind !== 'complete'}
      />
    {:else}
      <Picture
        {presenter}
        state={position}
        asked={offered.length ? [offered[0].move[0], -1] : undefined}
      />
      <div class="column choices" role="group" aria-label="Your next move">
        <p>
          {offered.length
            ? presenter.askForMove(offered[0].move[0])
            : 'There is nothing more to choose here.'}
        </p>
        <div class="row">
          <!-- The buttons are keyed by place, so that the focus stays on one as the search goes deeper. Every click counts, since one button is often pressed several times in a row. -->
          {#each offered as { move, obstacle }, place (place)}
            <button class="outlined" onclick={() => puzzle.pickMove(move, obstacle)}>
              {capitalise(presenter.nameValue(move))}
            </button>
          {/each}
          <button
            class="outlined back"
            aria-disabled={!path.length}
            onclick={() => path.length && puzzle.pickMove(path.at(-1)!)}
          >
            <CornerUpLeft />Backtrack
          </button>
        </div>
      </div>
    {/if}
  {/snippet}
  <div class="row">
    <p role="status">
      {#if puzzle.refusal}<b>{puzzle.refusal}</b>{:else}{puzzle.status}{/if}
    </p>
    {#if kind !== 'complete'}
      <button
        class="outlined"
        title="Take back your last click"
        aria-disabled={!moves.length}
        onclick={() => puzzle.undo()}
      >
        <Undo />Undo
      </button>
    {/if}
    {#if !isPractice}
      <PractiseButton />
    {:else}
      <button
        class="outlined"
        onclick={() => session.change({ view: 'explore', ...variant.search })}
      >
        Watch the search
      </button>
    {/if}
  </div>
  {#if kind === 'count'}<CountFields {work} {variant} {isPractice} />{/if}
  {#if kind === 'trace'}<MoveList {moves} {presenter} />{/if}
</Task>

<style>
  [role='status'] {
    flex: 1 1 14rem;
  }

  b {
    color: var(--rejected);
    font-weight: 600;
  }

  .choices {
    padding: 0.6rem 0.75rem 0.75rem;
    border-top: 1px solid var(--line);
    font-size: var(--prose);

    button {
      min-width: max(2.6rem, var(--target));
      min-height: max(2.4rem, var(--target));
    }
  }

  .back {
    margin-left: auto;
    color: var(--undone);
  }
</style>
