<!-- The tabs under the editor: what the program prints, what it reads, and what it should print. -->
<script lang="ts">
  import Segmented from '../../../shell/controls/Segmented.svelte';
  import type { Workbench } from '../workbench.svelte.ts';
  import TestCaseField from './TestCaseField.svelte';

  /** Only the end of a long output is shown, and less of it in fast play. */
  const MAX_CHARACTERS = 20_000;
  const MAX_CHARACTERS_IN_FAST_PLAY = 500;

  const { workbench }: { workbench: Workbench } = $props();
  const { draft, gradeView, kind, homework } = $derived(workbench);
  const isProgram = $derived(kind !== 'output' || !draft.text);
  const dotIf = (text: string | undefined) => (text?.trim() ? ' •' : '');
  const tabs = $derived({
    ...(isProgram && { output: 'Output' }),
    ...(isProgram && !homework && kind !== 'java' && { input: `Input${dotIf(draft.input)}` }),
    ...(!homework && { expected: `Expected output${dotIf(draft.expected)}` }),
  });
  const tab = $derived(
    workbench.consoleTab in tabs ? workbench.consoleTab : isProgram ? 'output' : 'expected',
  );

  /** The Lab does not recognise every queens solver, so the user may name one in place of giving its output. */
  const mayBeMissedQueens = $derived(
    gradeView?.grade.guess?.isQueens === false &&
      workbench.queensChoice.isQueens !== false &&
      !workbench.isExercise &&
      !draft.expected?.trim(),
  );

  const output = $derived(gradeView?.graded.recording?.output);
  const length = $derived(gradeView?.printedSoFar ?? output?.length ?? 0);
  const start = $derived(
    Math.max(
      0,
      length - (gradeView?.explorer?.player.fast ? MAX_CHARACTERS_IN_FAST_PLAY : MAX_CHARACTERS),
    ),
  );
</script>

<section class="card pane" aria-label="Input and output">
  <div class="row head">
    <Segmented
      label="Input and output"
      options={tabs}
      value={tab}
      onchange={(chosen) => (workbench.consoleTab = chosen)}
    />
    {#if tab === 'output' && output && length < output.length}<span class="muted small">
        so far
      </span>{/if}
    {#if tab === 'expected' && mayBeMissedQueens}
      <button
        class="small outlined push"
        onclick={() => workbench.chooseQueens({ isQueens: true })}
      >
        Check it as N-Queens
      </button>
    {/if}
  </div>
  {#if tab === 'output'}
    <!-- An element that scrolls must be reachable by keyboard. -->
    <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
    <div class="printed" role="group" aria-label="Printed text" tabindex="0">
      {#if output && length}
        <pre>{start ? '…' : ''}{output.slice(start, length).trimEnd()}</pre>
      {:else}
        <pre class="muted">{output === '' ? 'Nothing was printed' : 'Nothing yet'}</pre>
      {/if}
    </div>
  {:else}
    <div class="field">
      <TestCaseField
        field={tab}
        testCase={draft}
        defaultInput={workbench.route().n}
        onedit={(change) => workbench.edit(change)}
        onrun={() => workbench.run()}
      />
    </div>
  {/if}
</section>

<style>
  section {
    flex: 0 0 10rem;
  }

  .head {
    padding: 0.25rem 0.75rem 0.25rem 0.3rem;
    font-size: var(--small);
  }

  /* A reversed column stays scrolled to its end. */
  .printed {
    display: flex;
    flex: 1;
    flex-direction: column-reverse;
    padding: 0 0.75rem 0.3rem;
    overflow: auto;
    contain: size;
  }

  pre {
    flex: 1;
    font: var(--code) / 1.3 var(--mono);
    font-variant-ligatures: none;
    overflow-wrap: anywhere;
    white-space: pre-wrap;
  }

  .field {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: 0.2rem;
    padding: 0 0.3rem 0.3rem;
  }

  :global([data-space='stacked']) section {
    flex-basis: auto;
    min-height: 12rem;
  }

  :global([data-layout='present']) {
    section {
      flex-basis: 6.5rem;
      min-height: 0;
      padding-top: 0.3rem;
    }

    .head {
      display: none;
    }
  }
</style>
