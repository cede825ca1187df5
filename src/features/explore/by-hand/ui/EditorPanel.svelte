<script lang="ts">
  import ClipboardPaste from '@lucide/svelte/icons/clipboard-paste';
  import { formatInteger, plural } from '../../../../core/text/format.ts';
  import { applyConventions } from '../../../../problems/queens/board-text/apply-conventions.ts';
  import { describeUnfillableLine } from '../../../../problems/queens/sentences/unfillable-line.ts';
  import { describeConflicts } from '../../../../problems/queens/sentences/position.ts';
  import { getSession } from '../../../../shell/page/context.ts';
  import { EMPTY_BOARD } from '../../../../shell/routing/common-keys.ts';
  import { EditorState, NAUCK_SQUARES, type BoardEditor } from '../board-editor.svelte.ts';
  import CountProgress from '../../../../shell/controls/CountProgress.svelte';
  import Panel from '../../../../shell/controls/Panel.svelte';
  import Segmented from '../../../../shell/controls/Segmented.svelte';
  import StateThumbnail from '../../../../shell/drawing/StateThumbnail.svelte';

  const { editor }: { editor: BoardEditor } = $props();
  const session = getSession();
  const editorState = session.service(EditorState);
  const { notation, route } = $derived(session);
  const { n, given } = $derived(editor.puzzle);
  const { foundAs, numberingRun, completionRun, completion } = $derived(editor);
  const conflicts = $derived(describeConflicts(given, notation));
  /** The search whose progress is shown, while the panel waits for its answer. */
  const pendingRun = $derived(completionRun ?? (foundAs ? undefined : numberingRun));

  const loadNauckPuzzle = () =>
    session.change(
      applyConventions({ form: 'chess', n: 8, given: NAUCK_SQUARES, blocked: [] }, route),
    );
  const goToSolutionStep = () =>
    session.change({ ...numberingRun!.search, mode: 'watch', step: foundAs!.step });
</script>

<Panel title="Try it by hand">
  <div class="column body">
    <p>
      Put {plural(n, 'queen')} on the board so that none attacks another. Pick a square to fill it, and
      again to clear it. Shaded squares are under attack.
    </p>
    <div class="row">
      <span class="muted">Place:</span>
      <Segmented
        label="Tool"
        options={{ queen: 'A queen', block: 'A block' }}
        value={editorState.tool}
        onchange={(tool) => (editorState.tool = tool)}
      />
    </div>

    <div
      class={[
        'column verdict',
        {
          good: editor.isSolution || completion,
          bad: conflicts || editor.isRuledOut || (completionRun?.totals && !completion),
        },
      ]}
    >
      <p role="status">
        {#if conflicts}
          {conflicts}
        {:else if editor.isSolution}
          <b>Solved: no queen attacks another.</b>
          {#if foundAs}
            This is solution {formatInteger(foundAs.number)}{numberingRun!.totals
              ? ` of ${formatInteger(numberingRun!.totals.solutions)}`
              : ''}, which the search finds at step {formatInteger(foundAs.step)}.
          {:else if !numberingRun}
            Solutions are not numbered on a board this large.
          {/if}
        {:else if completion}
          <b>Yes, this position can be completed.</b>
        {:else if editor.isRuledOut}
          <b>No: {describeUnfillableLine(editor.puzzle, notation)}.</b> This position cannot be completed.
        {:else if completionRun?.totals}
          <b>No, this position cannot be completed.</b> Every way to continue reaches a dead end.
        {:else}
          <b>{given.length} of {plural(n, 'queen')} placed</b>{given.length > 1
            ? ', and none attacks another'
            : ''}.
        {/if}
      </p>
      {#if pendingRun}<CountProgress run={pendingRun} />{/if}
      {#if completion}
        <details>
          <summary>Show one way</summary>
          <StateThumbnail presenter={session.presenter} state={completion} size={9} />
        </details>
      {/if}
    </div>

    <div class="row">
      {#if foundAs}
        <button class="primary" onclick={goToSolutionStep}>Watch it being found</button>
      {:else if !editor.isSolution}
        <button
          class="outlined"
          onclick={() => session.tryOrShowError(() => editor.askForCompletion(notation))}
        >
          Can it be completed?
        </button>
        <button
          class="primary"
          onclick={() => session.change({ mode: 'watch', step: 0 }) && session.player!.play()}
        >
          Let the solver continue
        </button>
      {/if}
    </div>

    <h3>Start from</h3>
    <div class="row">
      <button class="outlined" onclick={() => session.change(EMPTY_BOARD)}> An empty board </button>
      <button class="outlined" onclick={loadNauckPuzzle}>Nauck’s 1850 puzzle</button>
      <button class="outlined" onclick={() => (session.dialog = 'paste')}>
        <ClipboardPaste />Paste or open a board
      </button>
    </div>
    <p class="muted small">
      Nauck’s puzzle sets queens on b4 and d5 of a chess board, and asks for the other six.
    </p>
  </div>
</Panel>

<style>
  .body {
    gap: 0.85rem;
    padding: 0 0.75rem 0.75rem;
    overflow: auto;
    font-size: 0.875rem;
  }

  .verdict {
    flex: none;
    min-height: 5.5rem;
    padding: 0.7rem 0.8rem;
    border-left: 3px solid var(--control);
    border-radius: 0 var(--radius) var(--radius) 0;
    background: var(--background);
  }

  .good {
    border-color: var(--solution);
  }

  .bad {
    border-color: var(--rejected);
  }

  summary {
    padding: 0.2rem 0;
    cursor: pointer;
  }

  h3 {
    margin-bottom: -0.4rem;
    padding-top: 0.85rem;
    border-top: 1px solid var(--line);
  }
</style>
