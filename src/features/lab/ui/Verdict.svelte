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

  const { bench, gradeView }: { bench: Workbench; gradeView: GradeView } = $props();
  const session = getSession();
  const theme = getTheme();
  const { grade, subject, explorer, hint } = $derived(gradeView);
  const { marks, sentence, cause, notes, student } = $derived(grade);
  const { verdict } = $derived(marks);
  const wrong = $derived(student?.wrong);
  const isRightForOne = $derived(verdict === 'partial' && marks.valid === 1);
  const name = $derived.by(() => {
    if (isRightForOne) return 'Partial: right for one solution';
    if (verdict === 'right' && bench.isExercise) return 'Fixed';
    return subject.outcome?.ending.cause === 'stopped' ? 'Stopped' : NAMES[verdict];
  });
  const seconds = $derived(
    subject.outcome?.ending.cause === 'time' && TIME_FACTOR * subject.outcome.seconds,
  );

  /** On a phone the verdict is below the editor, so each new verdict is scrolled into view. */
  function reveal(section: HTMLElement) {
    void gradeView;
    if (!theme.isLargeScreen) section.scrollIntoView({ block: 'start' });
  }
</script>

<section
  class={['card', { stale: bench.isStale || bench.isRunning }]}
  aria-label="Verdict"
  {@attach reveal}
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
        {#if wrong && !sentence.includes(wrong.sentence.slice(1))}At step {formatInteger(
            wrong.step,
          )}: {wrong.sentence}{/if}
      </p>
      {#if cause}<p>A likely cause: {cause}.</p>{/if}
      {#if subject.isExercise && !theme.isSlide}<p>Fix the program, and run it again.</p>{/if}
      {#if notes.length}<p class="muted small">{notes.join(' ')}</p>{/if}
    {/if}
    {#if bench.isStale}<p class="small">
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
    {:else if verdict === 'right' && bench.attempt}
      <button class="primary" onclick={() => session.change({ view: 'homework' })}>
        Hand it in
      </button>
    {:else if student && (verdict === 'right' || isRightForOne) && !session.embed}
      <button class="outlined" onclick={() => bench.compare()}>Compare it</button>
    {/if}
    {#if seconds}
      <button class="outlined" onclick={() => bench.run(seconds)}>
        Allow {formatInteger(seconds)} s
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
