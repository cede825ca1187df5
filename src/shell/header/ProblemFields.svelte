<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import Pencil from '@lucide/svelte/icons/pencil';
  import type { Snippet } from 'svelte';
  import { resultOrError, UserError } from '../../core/user-error.ts';
  import { problemOf } from '../../problems/index.ts';
  import { getSession } from '../page/context.ts';
  import Field from '../controls/Field.svelte';

  /** `children` come between the choice of problem and its input. */
  const { children }: { children: Snippet } = $props();
  const session = getSession();
  const problem = $derived(problemOf(session.route));

  function setInput(text: string): boolean {
    // An empty field brings back the standard instance.
    if (!text.trim()) return session.change({ input: undefined });
    const instance = resultOrError(() => problem.readInput(text));
    if (!(instance instanceof UserError)) return session.change(instance);
    session.notice = { text: instance.message };
    return false;
  }
</script>

<button
  class="outlined"
  aria-label="Problem: {problem.name}"
  aria-haspopup="dialog"
  onclick={() => (session.dialog = 'problems')}
>
  {problem.name}<ChevronDown />
</button>
{@render children()}
{#if problem.inputName && !problem.examples.length}
  <Field
    aria-label={problem.inputName}
    title="{problem.inputName}: type your own"
    spellcheck="false"
    autocapitalize="off"
    style="flex: 1 1 6rem; max-width: 16rem; min-width: 4rem"
    value={problem.writeInput(session.presenter.search)}
    oncommit={setInput}
  />
{/if}
{#if problem.examples.length}
  <button
    class="outlined"
    aria-label="Edit the {problem.inputName!.toLowerCase()}"
    aria-haspopup="dialog"
    onclick={() => (session.dialog = 'instance')}
  >
    <Pencil /><span>{problem.inputName}</span>
  </button>
{/if}

<style>
  button {
    flex: none;
    gap: 0.2rem;
    min-height: max(1.9rem, var(--target));
    padding-inline: 0.45rem;
  }

  @media (width < 40rem) {
    button {
      padding-inline: 0.3rem;
    }
    span {
      display: none;
    }
  }

  /* With an Edit button too, a phone's header needs the arrow's room for the name of the strategy. */
  @media (width < 27rem) {
    button:has(~ button) :global(svg) {
      display: none;
    }
  }
</style>
