<script lang="ts">
  import type { Attempt } from '../attempt.svelte.ts';
  import { KINDS } from '../assignment.ts';
  import { getSession } from '../../../shell/page/context.ts';
  import EraseWork from '../../../shell/controls/EraseWork.svelte';
  import FixTask from './FixTask.svelte';
  import PuzzleTask from './PuzzleTask.svelte';
  import { shareNameWithOpenTabs } from './share-name.ts';

  const { attempt }: { attempt: Attempt } = $props();
  const session = getSession();
  const { assignment } = $derived(attempt);
  const { title, summary } = $derived(KINDS[assignment.kind]);
  let typed = $state('');

  $effect(() => shareNameWithOpenTabs(attempt));

  function begin(event: SubmitEvent) {
    event.preventDefault();
    if (session.tryOrShowError(() => attempt.begin(typed))) typed = '';
  }
</script>

{#if !attempt.name}
  <form class="card column" aria-label="Homework" onsubmit={begin}>
    <h2>Homework {assignment.number}: {title}</h2>
    <p>{summary}</p>
    <label for="student">Your name or student number</label>
    <div class="row">
      <input id="student" autocomplete="off" bind:value={typed} />
      <button class="primary">Begin</button>
    </div>
    <p class="muted small">
      It decides your variant, so write it the same way each time. To continue earlier work, enter
      the same name again.
    </p>
    <div><EraseWork /></div>
  </form>
{:else if assignment.kind === 'mend'}
  <FixTask {attempt} />
{:else}
  <PuzzleTask {attempt} />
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
</style>
