<script lang="ts">
  import Bug from '@lucide/svelte/icons/bug';
  import type { Attempt } from '../attempt.svelte.ts';
  import { getSession } from '../../../shell/page/context.ts';
  import Task from './Task.svelte';

  const { attempt }: { attempt: Attempt } = $props();
  const session = getSession();
  const { assignment, originalProgram, program } = $derived(attempt);
  const { n } = $derived(assignment);
  const openLab = () => session.change({ view: 'lab', exercise: undefined, program: undefined });
</script>

<Task
  {attempt}
  status={program.text === originalProgram.text
    ? 'You have not changed the program yet.'
    : 'The result has your changes.'}
>
  {#snippet instructions()}
    <p>
      This program should print every solution of the {n} × {n} board. It came with two bugs: one in its
      test for attacks, and one in its search.
    </p>
  {/snippet}
  {#snippet subject()}
    <!-- An element that scrolls must be reachable by keyboard. -->
    <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
    <pre role="group" aria-label="Your program" tabindex="0">{program.text}</pre>
  {/snippet}
  <p>
    In the Lab, press Run and step to its first wrong decision. Fix it there until the verdict says
    “Fixed”, and then come back to hand it in.
  </p>
  <div>
    <button class="primary" onclick={openLab}>
      <Bug />Fix it in the Lab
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
