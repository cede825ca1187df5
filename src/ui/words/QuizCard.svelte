<script lang="ts">
  import { tick, type Snippet } from 'svelte';
  import type { Explorer } from '../../player/explorer.svelte.ts';
  import { buttonFor, promptFor, verdictOn } from '../../player/quiz-words.ts';
  import type { Quiz } from '../../player/quiz.svelte.ts';
  import { getSession } from '../page/context.ts';

  interface Props {
    quiz: Quiz;
    explorer: Explorer;
    /** The current step, for between questions. */
    narration: Snippet;
    sentence: string;
  }

  const { quiz, explorer, narration, sentence }: Props = $props();
  const session = getSession();
  const { notation } = $derived(session);
  const { transport } = $derived(explorer);
  const { part, question, answers } = $derived(quiz);
  const showsAnswer = $derived(quiz.revealed && transport.atEnd);
  const other = $derived(part && buttonFor(part));
  let actions: HTMLElement;

  /** The button that was pressed is replaced, so the focus is handed on. */
  async function act(action: () => void) {
    action();
    await tick();
    actions.focus();
  }
</script>

<div class="column">
  <div role="status" aria-live={transport.direction ? 'off' : 'polite'}>
    {#if part || showsAnswer}
      {const last = $derived(answers.at(-1))}
      <p>
        {#if last}
          <b class={{ right: last.right, wrong: !last.right }}>{verdictOn(last, notation)}</b>
        {/if}
        {#if part}
          <b>{promptFor(part, question!, notation)}</b>
        {:else}
          {sentence}
        {/if}
      </p>
    {:else}
      {@render narration()}
    {/if}
  </div>
  <div bind:this={actions} class="row" tabindex="-1">
    {#if part}
      {#if other}<button class="outlined" onclick={() => act(() => quiz.answer())}>
          {other}
        </button>{/if}
      <button class="muted" onclick={() => act(() => quiz.reveal())}>Show me</button>
    {:else if showsAnswer}
      <button class="primary" onclick={() => act(() => quiz.carryOn())}>
        Next question <span class="small">(Space)</span>
      </button>
    {:else if question}
      <button class="outlined" onclick={() => act(() => transport.seek(explorer.reach))}>
        Go to the question
      </button>
    {:else}
      <span class="muted">No more questions.</span>
    {/if}
    <span class="push">Score <b>{quiz.right}</b> of {quiz.answered}</span>
  </div>
</div>

<style>
  .column {
    flex: 1;
    justify-content: space-between;
    gap: 0.25rem;
  }

  .row {
    outline: none;
    font-size: var(--body);
  }

  b {
    font-weight: 600;
  }

  .right {
    color: var(--solution);
  }

  .wrong {
    color: var(--attacked);
  }
</style>
