<script lang="ts">
  import type { GradeView } from '../grade-view.svelte.ts';
  import type { Workbench } from '../workbench.svelte.ts';
  import { describeCounts, hasCounts } from '../../grading/marks.ts';
  import { formatInteger } from '../../../core/text/format.ts';
  import { getTheme, getSession } from '../../../shell/page/context.ts';
  import VerdictName from './VerdictName.svelte';

  const NAMES = {
    right: 'Right',
    partial: 'Partial',
    unsure: 'Unsure',
    wrong: 'Wrong',
    failed: 'Failed',
  };
  /** After a timeout, the user is offered this many times as long. */
  const TIME_FACTOR = 6;

  const { workbench, gradeView }: { workbench: Workbench; gradeView: GradeView } = $props();
  const session = getSession();
  const theme = getTheme();
  const { grade, graded, explorer, hint } = $derived(gradeView);
  const { marks, sentence, cause, notes, playback } = $derived(grade);
  const { verdict } = $derived(marks);
  const wrong = $derived(playback?.wrong);
  // The verdict may quote the wrong decision after "It seems that", with a small first letter.
  const quotesWrongDecision = $derived(
    !!wrong && sentence.toLowerCase().includes(wrong.sentence.toLowerCase()),
  );
  const isRightForOne = $derived(verdict === 'partial' && marks.valid === 1);
  const name = $derived.by(() => {
    if (isRightForOne) return 'Partial: right for one solution';
    if (verdict === 'right' && workbench.isExercise) return 'Fixed';
    return graded.outcome?.ending.cause === 'stopped' ? 'Stopped' : NAMES[verdict];
  });
  const longerTimeLimit = $derived(
    graded.outcome?.ending.cause === 'time' && TIME_FACTOR * graded.outcome.seconds,
  );

  /** On a phone the verdict is below the editor, so each new verdict is scrolled into view. */
  function scrollIntoView(section: HTMLElement) {
    void gradeView;
    if (!theme.isLargeScreen) section.scrollIntoView({ block: 'start' });
  }
</script>

<section
  class={['card', { stale: workbench.isStale || workbench.isRunning }]}
  aria-label="Verdict"
  {@attach scrollIntoView}
>
  <div class="words" aria-live="polite">
    {#if gradeView.isHidden}
      <p class="headline"><strong>Find the bug</strong></p>
      <p>Step through the search, and stop at the first decision that is wrong. <b>{hint}</b></p>
    {:else}
      <p class="headline">
        <VerdictName {verdict} {name} />
        {#if hasCounts(marks)}
          <span class="muted">n = {marks.n}: {describeCounts(marks)}</span>
        {/if}
      </p>
      <p>
        {#if gradeView.wasFound}<b>You found it.</b>{/if}
        {sentence}
        {#if wrong && !quotesWrongDecision}At step {formatInteger(wrong.step)}: {wrong.sentence}{/if}
      </p>
      {#if cause}<p>A likely cause: {cause}.</p>{/if}
      {#if graded.isExercise && !theme.isSlide}<p>Fix the program, and run it again.</p>{/if}
      {#if notes.length}<p class="muted small">{notes.join(' ')}</p>{/if}
    {/if}
    {#if workbench.isStale}<p class="small">
        <b>The text has changed since this verdict. Run it again.</b>
      </p>{/if}
  </div>
  <div class="row">
    {#if gradeView.isHidden}
      <button class="primary" onclick={() => gradeView.guess()}>It goes wrong here</button>
      <button class="outlined" onclick={() => gradeView.reveal()}>Show me</button>
    {:else if wrong}
      <button class="outlined" onclick={() => explorer!.player.seek(wrong.step)}>
        Go to step {formatInteger(wrong.step)}
      </button>
    {:else if verdict === 'right' && workbench.attempt}
      <button class="primary" onclick={() => session.change({ view: 'homework' })}>
        Hand it in
      </button>
    {:else if playback && (verdict === 'right' || isRightForOne) && !session.embed}
      <button class="outlined" onclick={() => workbench.compare()}>Compare it</button>
    {/if}
    {#if longerTimeLimit}
      <button class="outlined" onclick={() => workbench.run(longerTimeLimit)}>
        Allow {formatInteger(longerTimeLimit)} s
      </button>
    {/if}
  </div>
</section>

<style>
  section {
    display: flex;
    flex: none;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.4rem 1rem;
    padding: 0.5rem 0.75rem;
    font-size: var(--prose);
  }

  .stale {
    border-style: dashed;
    border-color: var(--control);
  }

  .words {
    flex: 1 1 18rem;
    min-width: 0;
    overflow-wrap: anywhere;
  }

  .headline {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 0.7rem;

    :global(strong) {
      font-size: 1.15em;
    }
  }

  .row {
    font-size: var(--body);
  }

  b {
    font-weight: 600;
  }

  :global([data-layout='present']) .words {
    font-size: var(--body);
    line-height: 1.25;
  }
</style>
