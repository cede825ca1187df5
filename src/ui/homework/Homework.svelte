<script lang="ts">
  import { attemptAt } from '../../app/homework/attempt.svelte.ts';
  import type { Homework } from '../../app/homework/homework.ts';
  import { Refusal } from '../../puzzle/refusal.ts';
  import Lazy from '../controls/Lazy.svelte';
  import { getSession } from '../page/context.ts';
  import { savedWork } from '../page/saved-work.ts';
  import Student from './Student.svelte';

  const { homework }: { homework: Homework } = $props();
  const session = getSession();
  const id = $derived(session.link.homework);
  const attempt = $derived(id && attemptAt(id, savedWork));
</script>

{#if attempt instanceof Refusal}
  <p class="card" role="alert">{attempt.message}</p>
{:else if attempt}
  {#key attempt}<Student {attempt} />{/key}
{:else}
  <Lazy load={() => import('./Teacher.svelte')} props={{ homework }} />
{/if}

<style>
  p {
    padding: 0.75rem;
    border-color: var(--attacked);
  }
</style>
