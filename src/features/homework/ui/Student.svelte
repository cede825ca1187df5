<script lang="ts">
  import type { Attempt } from '../attempt.ts';
  import { findQuestionIndex, summariseAssignment } from '../assignment.ts';
  import { KINDS, titleQuestion } from '../question.ts';
  import { createPractice } from '../variant.ts';
  import { findUnfinished } from '../progress.ts';
  import HandIn from './HandIn.svelte';
  import PracticeBar from './PracticeBar.svelte';
  import QuestionHeading from './QuestionHeading.svelte';
  import { getSession } from '../../../shell/page/context.ts';
  import EraseWork from '../../../shell/controls/EraseWork.svelte';
  import FixTask from './FixTask.svelte';
  import PuzzleTask from './PuzzleTask.svelte';
  import { shareNameWithOpenTabs } from './share-name.ts';

  const { attempt }: { attempt: Attempt } = $props();
  const session = getSession();
  const { assignment, name } = $derived(attempt);
  const { questions } = $derived(assignment);
  const index = $derived(findQuestionIndex(assignment, session.route.question));
  const practice = $derived(session.route.view === 'homework' ? session.route.practice : undefined);
  // `openWork` is given the name. If it read the name from storage, every save would rebuild the page.
  const works = $derived(name ? questions.map((question) => attempt.openWork(question, name)) : []);
  const work = $derived(
    practice && name
      ? attempt.openWork(createPractice(questions[index], name, practice), name)
      : works[index],
  );
  /** For each question, this says what it still needs. */
  const unfinished = $derived(works.map(findUnfinished));
  let typed = $state('');

  $effect(() => shareNameWithOpenTabs(attempt));

  function begin(event: SubmitEvent) {
    event.preventDefault();
    if (session.tryOrShowError(() => attempt.begin(typed))) typed = '';
  }
</script>

{#snippet heading()}
  <QuestionHeading
    {assignment}
    {index}
    isDone={unfinished.map((need) => !need)}
    doneLabel="answered"
  >
    <button class="name" title="Enter another name" onclick={() => attempt.leave()}>
      {name}<span class="muted small">Not you?</span>
    </button>
  </QuestionHeading>
{/snippet}

{#snippet footer()}
  {#if practice}<PracticeBar {practice} />{:else}<HandIn {attempt} {index} {unfinished} />{/if}
{/snippet}

{#if !name}
  <form class="card column" aria-label="Homework" onsubmit={begin}>
    <h2>Homework {assignment.number}: {summariseAssignment(assignment)}</h2>
    {#if questions.length > 1}
      <ol>
        {#each questions as question (question.id)}<li>{titleQuestion(question)}</li>{/each}
      </ol>
    {:else}<p>{KINDS[questions[0].kind].summary}</p>{/if}
    <label for="student">Your name or student number</label>
    <div class="row">
      <input id="student" autocomplete="off" bind:value={typed} />
      <button class="primary">Begin</button>
    </div>
    <p class="muted small">
      Write it as your course has it. It decides your variants. To continue earlier work, enter the
      same name again.
    </p>
    <div><EraseWork /></div>
  </form>
{:else}
  {#key work}
    {#if work.question.kind === 'mend'}
      <FixTask {work} isPractice={!!practice} {heading} {footer} />
    {:else}
      <PuzzleTask {work} isPractice={!!practice} {heading} {footer} />
    {/if}
  {/key}
{/if}

<style>
  form {
    width: min(28rem, 100%);
    margin: 8vh auto;
    padding: 1.25rem;
    font-size: var(--prose);
  }

  h2 {
    font-size: 1.125rem;
  }

  label {
    min-height: 0;
    margin-top: 0.5rem;
    font-weight: 600;
  }

  input {
    flex: 1;
  }

  ol {
    padding-left: 1.4rem;
  }

  .name {
    flex: 0 1 auto;
    white-space: normal;
    overflow-wrap: anywhere;
  }
</style>
