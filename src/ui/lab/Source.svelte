<script lang="ts">
  import Undo from '@lucide/svelte/icons/undo-2';
  import type { Workbench } from '../../app/lab/workbench.svelte.ts';
  import { KINDS, type Kind } from '../../lab/languages.ts';
  import { linesAround } from '../../lab/narration.ts';
  import { meaningOf } from '../../render/board/board-marks.ts';
  import Select from '../controls/Select.svelte';
  import { Editor, type Lit } from './editor.ts';

  const { bench }: { bench: Workbench } = $props();
  const { draft, findings, original, file, kind } = $derived(bench);
  let editor = $state.raw<Editor>();
  const source = $derived(findings?.subject.outcome && findings.subject.text.split('\n'));

  const lit = $derived.by((): Lit | undefined => {
    if (!findings || bench.isStale) return undefined;
    const { explorer, report, subject, board } = findings;
    const { student, marks } = report;
    const failedAt = marks.verdict === 'failed' && subject.outcome?.ending.line;
    if (failedAt && (!student || explorer!.isAtLastStep))
      return { lines: [failedAt, failedAt], meaning: 'attacked' };
    if (board?.line && !source)
      return {
        lines: [board.line, board.line + (board.isGrid ? board.n - 1 : 0)],
        meaning: 'attacked',
      };
    const { step, event } = explorer?.moment ?? {};
    const line = event && !explorer!.transport.racing && student?.lines[step! - 1];
    if (!line) return undefined;
    return {
      lines: source ? linesAround(source, line, event.type) : [line, line],
      meaning: meaningOf(event),
    };
  });

  function attach(parent: HTMLElement) {
    const made = new Editor(parent, {
      onedit: (text, isNew) => bench.edit(isNew ? { text, kind: undefined } : { text }),
      onrun: () => bench.run(),
    });
    editor = made;
    return () => made.destroy();
  }

  $effect(() => {
    editor?.show(draft.text, kind);
    editor?.light(lit);
  });
</script>

<section class="card pane" aria-label="Editor">
  <div class="row head">
    <h2 class="muted small">{file?.name ?? original?.title ?? 'Your program or output'}</h2>
    {#if bench.replaced && !file}
      <button class="small" onclick={() => bench.restoreReplaced()}>
        <Undo />Back to your draft
      </button>
    {:else if original && !file && draft.text !== original.text}
      <button class="small" onclick={() => bench.edit({ text: original.text })}>
        <Undo />Start again
      </button>
    {/if}
    {#if draft.text && !bench.attempt}<Select
        bare
        label="Language"
        options={Object.entries(KINDS) as [Kind, string][]}
        value={kind}
        onchange={(kind) => bench.edit({ kind })}
      />{/if}
  </div>
  <div class="room"><div class="fill" {@attach attach}></div></div>
  {#if file}
    <p class="muted small">Changes to this file are not kept, and do not alter its marks.</p>
  {:else if !bench.isKept}
    <p class="muted small">
      The browser cannot store this text, so a reload will not bring it back.
    </p>
  {/if}
</section>

<style>
  section {
    overflow: hidden;
  }

  .head {
    flex-wrap: nowrap;
    min-height: 2.15rem;
    padding: 0.25rem 0.3rem 0.25rem 0.75rem;

    > :global(select) {
      flex: none;
      min-height: max(1.6rem, var(--target));
      font-size: var(--small);
    }
  }

  h2 {
    flex: 1;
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
