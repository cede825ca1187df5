<script lang="ts">
  import Bug from '@lucide/svelte/icons/bug';
  import type { Attempt } from '../../app/homework/attempt.svelte.ts';
  import { inLab, programOf } from '../../homework/programs.ts';
  import { getSession } from '../page/context.ts';
  import Task from './Task.svelte';

  const { attempt }: { attempt: Attempt } = $props();
  const session = getSession();
  const { assignment, name, answer } = $derived(attempt);
  const { n } = $derived(assignment);
  const broken = $derived(programOf(assignment, name));
</script>

<Task
  {attempt}
  unfinished={answer.program === broken.text && 'You have not changed the program yet.'}
>
  {#snippet brief()}
    <p>
      This program should print every solution of the {n} × {n} board. It has two bugs: one in its test
      for attacks, and one in its search.
    </p>
  {/snippet}
  {#snippet subject()}
    <!-- What scrolls must be reachable by keyboard. -->
    <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
    <pre role="group" aria-label="Your program" tabindex="0">{answer.program}</pre>
  {/snippet}
  <p>
    In the Lab, press Run to see its first wrong decision. Mend it there until the verdict says
    “Mended”, and then come back to hand it in.
  </p>
  <div>
    <button class="primary" onclick={() => session.change(inLab(assignment, broken))}>
      <Bug />Mend it in the Lab
    </button>
  </div>
</Task>

<style>
  pre {
    flex: 1 1 0;
    padding: 0.75rem;
    overflow: auto;
    font: var(--code) / 1.5 var(--mono);
    font-variant-ligatures: none;
  }
</style>
