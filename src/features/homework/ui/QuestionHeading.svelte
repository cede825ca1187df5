<!-- The title of the open question, and the buttons that lead to the others. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import type { Snippet } from 'svelte';
  import { getSession } from '../../../shell/page/context.ts';
  import type { Assignment } from '../assignment.ts';
  import { titleQuestion } from '../question.ts';

  interface Props {
    assignment: Assignment;
    index: number;
    /** A question for which this is true gets a tick, and `doneLabel` says what that means. */
    isDone: boolean[];
    doneLabel: string;
    /** This snippet shows the student's name. */
    children: Snippet;
  }

  const { assignment, index, isDone, doneLabel, children }: Props = $props();
  const session = getSession();
  const { number, questions } = $derived(assignment);
</script>

<div class="row">
  <b>Homework {number}</b>
  {#if questions.length > 1}
    <nav class="row" aria-label="Questions">
      {#each questions as question, at (question.id)}
        <button
          class="outlined"
          aria-label="Question {at + 1}{isDone[at] ? `, ${doneLabel}` : ''}"
          title="{titleQuestion(question)}{isDone[at] ? ` (${doneLabel})` : ''}"
          aria-pressed={at === index}
          onclick={() => session.change({ question: at + 1, practice: undefined })}
        >
          {at + 1}{#if isDone[at]}<Check />{/if}
        </button>
      {/each}
    </nav>
  {/if}
  <span class="row push">{@render children()}</span>
</div>
<h2>{titleQuestion(questions[index])}</h2>

<style>
  b {
    font-weight: 600;
  }

  nav {
    gap: 0.25rem;
  }

  nav button {
    gap: 0.15rem;
    min-width: max(2rem, var(--target));
    padding: 0 0.45rem;

    &[aria-pressed='true'] {
      border-color: var(--placed);
    }
  }

  span {
    min-width: 0;
    overflow-wrap: anywhere;
  }

  h2 {
    font-size: var(--large);
  }
</style>
