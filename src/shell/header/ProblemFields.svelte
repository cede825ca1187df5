<script lang="ts">
  import type { Snippet } from 'svelte';
  import { resultOrError, UserError } from '../../core/user-error.ts';
  import { problemOf, PROBLEMS } from '../../problems/index.ts';
  import { getSession } from '../page/context.ts';
  import Field from '../controls/Field.svelte';
  import Select from '../controls/Select.svelte';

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

<Select
  hideLabel
  label="Problem"
  options={PROBLEMS.map(({ id, name }) => [id, name] as const)}
  value={problem.id}
  onchange={(id) => session.change({ problem: id })}
/>
{@render children()}
{#if problem.inputName}
  <Field
    aria-label={problem.inputName}
    title="{problem.inputName}: type your own"
    spellcheck="false"
    autocapitalize="off"
    style="flex: 1 1 6rem; width: 11rem; min-width: 4rem"
    value={problem.writeInput(session.presenter.search)}
    oncommit={setInput}
  />
{/if}
