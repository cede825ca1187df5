<script lang="ts">
  import { openAttempt } from '../attempt.svelte.ts';
  import type { Homework } from '../homework.ts';
  import { UserError } from '../../../core/user-error.ts';
  import Lazy from '../../../shell/controls/Lazy.svelte';
  import { getSession } from '../../../shell/page/context.ts';
  import { savedWork } from '../../../shell/page/saved-work.ts';
  import Student from './Student.svelte';

  const { model: homework }: { model: Homework } = $props();
  const session = getSession();
  const id = $derived(session.route.homework);
  const attempt = $derived(id && openAttempt(id, savedWork));
</script>

{#if attempt instanceof UserError}
  <p class="card" role="alert">{attempt.message}</p>
{:else if attempt}
  {#key attempt}<Student {attempt} />{/key}
{:else}
  <Lazy load={() => import('./Teacher.svelte')} props={{ homework }} />
{/if}

<style>
  p {
    padding: 0.75rem;
    border-color: var(--rejected);
  }
</style>
