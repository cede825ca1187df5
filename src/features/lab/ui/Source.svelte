<script lang="ts">
  import Undo from '@lucide/svelte/icons/undo-2';
  import type { Workbench } from '../workbench.svelte.ts';
  import { KINDS, type Kind } from '../../grading/submissions/languages.ts';
  import { findLinesToHighlight } from '../narration.ts';
  import { stepKindOf } from '../../../problems/queens/drawing/board-overlay.ts';
  import Select from '../../../shell/controls/Select.svelte';
  import EarlierDrafts from '../../../shell/controls/EarlierDrafts.svelte';
  import { Editor, type Highlight } from './editor.ts';

  const { workbench }: { workbench: Workbench } = $props();
  const { draft, gradeView, original, openRow, kind } = $derived(workbench);
  let editor = $state.raw<Editor>();
  const source = $derived(gradeView?.graded.outcome && gradeView.graded.text.split('\n'));

  const highlight = $derived.by((): Highlight | undefined => {
    if (!gradeView || workbench.isStale) return undefined;
    const { explorer, grade, graded, selectedBoard: board } = gradeView;
    const { playback } = grade;
    const { cause = 'finished', line: endLine } = graded.outcome?.ending ?? {};
    const failedAt = cause !== 'finished' && endLine;
    if (failedAt && (!playback || explorer!.isAtLastStep))
      return { lines: [failedAt, failedAt], stepKind: 'rejected' };
    if (board?.line && !source)
      return {
        lines: [board.line, board.line + (board.isGrid ? board.n - 1 : 0)],
        stepKind: 'rejected',
      };
    const { step, event } = explorer?.snapshot ?? {};
    const line = event && !explorer!.player.isTooFastToRead && playback?.lines[step! - 1];
    if (!line) return undefined;
    return {
      lines: source ? findLinesToHighlight(source, line, event.type) : [line, line],
      stepKind: stepKindOf(event),
    };
  });

  function attach(parent: HTMLElement) {
    const made = new Editor(parent, {
      onedit: (text, isNew) => (isNew ? workbench.replace({ text }) : workbench.edit({ text })),
      onrun: () => workbench.run(),
    });
    editor = made;
    return () => made.destroy();
  }

  $effect(() => {
    editor?.show(draft.text, kind);
    editor?.highlight(highlight);
  });
</script>

<section class="card pane" aria-label="Editor">
  <div class="row head">
    <h2 class="muted small">{original?.title ?? draft.title ?? 'Your program or output'}</h2>
    {#if original && draft.text !== original.text}
      <button class="small" onclick={() => workbench.replace(original)}><Undo />Start again</button>
    {/if}
    <EarlierDrafts drafts={workbench.drafts} onchoose={(earlier) => workbench.replace(earlier)} />
    {#if draft.text && !workbench.attempt}<Select
        hideLabel
        label="Language"
        options={Object.entries(KINDS) as [Kind, string][]}
        value={kind}
        onchange={(kind) => workbench.edit({ kind })}
      />{/if}
  </div>
  <div class="room"><div class="fill" {@attach attach}></div></div>
  {#if !workbench.drafts.isStored}
    <p class="muted small">
      The browser cannot store this text, so a reload will not bring it back.
    </p>
  {:else if openRow}
    <p class="muted small">
      Changes to this file do not alter its marks. They stay under Earlier drafts.
    </p>
  {/if}
</section>

<style>
  section {
    overflow: hidden;
  }

  .head {
    gap: 0 0.2rem;
    min-height: 2.15rem;
    padding: 0.25rem 0.3rem 0.25rem 0.75rem;

    > :global(select) {
      flex: none;
      min-height: max(1.6rem, var(--target));
      font-size: var(--small);
    }
  }

  h2 {
    flex: 1 1 5rem;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .room {
    position: relative;
    flex: 1;

    :global([data-space='stacked']) & {
      flex: 0 0 20rem;
    }
  }

  p {
    padding: 0.25rem 0.75rem;
  }
</style>
