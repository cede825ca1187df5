<script lang="ts">
  import Restart from '@lucide/svelte/icons/rotate-ccw';
  import { tick, type Snippet } from 'svelte';
  import type { Explorer } from '../explorer.svelte.ts';
  import { BUTTONS, hintFor, promptFor, verdictOn } from './sentences.ts';
  import type { Quiz } from './quiz.svelte.ts';
  import { getSession } from '../../../shell/page/context.ts';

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
  const { player } = $derived(explorer);
  const { part, question, lastAnswer, showsAnswer, score } = $derived(quiz);
  const other = $derived(part && BUTTONS[part.asks]);
  let actions: HTMLElement;

  /** The button that was pressed is replaced, so the focus is handed on. */
  const act = (action: () => void) => async () => {
    action();
    await tick();
    actions.focus();
  };

  function askFromHere() {
    quiz.askFromHere();
    quiz.playToQuestion();
  }
</script>

<div class="column">
  <div role="status" aria-live={player.direction ? 'off' : 'polite'}>
    {#if part || showsAnswer}
      <p>
        {#if lastAnswer}
          <b class={lastAnswer.right || lastAnswer.isRevealed ? 'right' : 'wrong'}>
            {verdictOn(lastAnswer, notation)}
          </b>
        {/if}
        {#if part}
          <b>{promptFor(part, question!, notation)}</b>
          {#if quiz.mispicked}{hintFor(part, question!, notation)}{/if}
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
      {#if other}<button class="outlined" onclick={act(() => quiz.answer())}>{other}</button>{/if}
      <button class="muted" onclick={act(() => quiz.reveal())}>Show me</button>
    {:else if showsAnswer}
      <button class="primary" onclick={act(() => quiz.carryOn())}>
        Next question <span class="small">(Space)</span>
      </button>
    {:else if quiz.isRewound}
      <button class="outlined" onclick={act(askFromHere)}>Ask from here</button>
    {:else if question}
      <button class="outlined" onclick={act(() => player.seek(explorer.lastKnownStep))}>
        Go to the question
      </button>
    {:else if explorer.last !== undefined}
      <span class="muted">No more questions.</span>
      <button class="primary" onclick={act(() => quiz.startAgain())}>Start again</button>
    {/if}
    <span class="push">Score <b>{score.right}</b> of {score.answered}</span>
    {#if score.answered && question}
      <button aria-label="Start again" title="Start again" onclick={act(() => quiz.startAgain())}>
        <Restart />
      </button>
    {/if}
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
