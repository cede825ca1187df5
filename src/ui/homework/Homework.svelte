<script lang="ts">
  import type { Homework } from '../../app/homework/homework.ts';
  import { readAssignment } from '../../homework/assignment.ts';
  import { orRefusal, Refusal } from '../../puzzle/refusal.ts';
  import Lazy from '../controls/Lazy.svelte';
  import { getSession } from '../page/context.ts';
  import Student from './Student.svelte';

  const { homework }: { homework: Homework } = $props();
  const session = getSession();
  const id = $derived(session.link.homework);
  const assignment = $derived(id === undefined ? id : orRefusal(() => readAssignment(id)));
</script>

{#if assignment instanceof Refusal}
  <p class="card" role="alert">{assignment.message}</p>
{:else if assignment}
  {#key assignment}<Student {assignment} />{/key}
{:else}
  <Lazy load={() => import('./Teacher.svelte')} props={{ homework }} />
{/if}

<style>
  p {
    padding: 0.75rem;
    border-color: var(--attacked);
  }
</style>
