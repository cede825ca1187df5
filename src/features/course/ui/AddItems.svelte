<!-- The buttons that add an item to a course. -->
<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import { max } from 'd3-array';
  import Menu from '../../../shell/controls/Menu.svelte';
  import { ignoreSecondClick } from '../../../shell/page/clicks.ts';
  import { getSession } from '../../../shell/page/context.ts';
  import { savedWork } from '../../../shell/page/saved-work.ts';
  import { DraftHistory, SLOTS } from '../../../shell/storage/draft-history.ts';
  import { createAssignment, MAX_NUMBER } from '../../homework/assignment.ts';
  import { fitChoices } from '../../homework/question.ts';
  import { EXERCISE_TITLES } from '../../lab/catalogue.ts';
  import { EXAMPLES } from '../../lab/programs/index.ts';
  import { BUILT_IN_LESSONS } from '../../lessons/built-in/index.ts';
  import { LessonsState } from '../../lessons/navigation.svelte.ts';
  import { packLesson, readPlayableLesson } from '../../lessons/packing.ts';
  import type { Item } from '../course.ts';
  import { findAssignment, readItemLink } from '../items.ts';

  /** `onadd` may throw a `UserError`. */
  const { items, onadd }: { items: Item[]; onadd: (item: Item) => void } = $props();
  const session = getSession();
  const draft = $derived(new DraftHistory(savedWork, SLOTS.lesson).current?.text);
  let pasted = $state('');

  const add = (create: () => Item) => session.tryOrShowError(() => onadd(create()));

  function createHomework(): Item {
    const numbers = items.map((item) => findAssignment(item)?.number ?? 0);
    return {
      kind: 'homework',
      value: createAssignment(Math.min(MAX_NUMBER, (max(numbers) ?? 0) + 1), [fitChoices()]).id,
    };
  }

  function createOwnLesson(markdown: string): Item {
    readPlayableLesson(markdown);
    return { kind: 'lesson', value: packLesson(markdown) };
  }

  function writeLesson() {
    session.service(LessonsState).tab = 'make';
    session.dialog = 'lessons';
  }
</script>

{#snippet choice(close: () => void, title: string, create: () => Item, summary?: string)}
  <button
    class="choice"
    aria-label={title}
    onclick={ignoreSecondClick(() => (close(), add(create)))}
  >
    {title}{#if summary}<span class="muted small">{summary}</span>{/if}
  </button>
{/snippet}

<div class="row">
  <Menu class="outlined">
    {#snippet trigger()}<Plus />Add a lesson{/snippet}
    {#snippet children(close)}
      <div class="choices">
        {#each BUILT_IN_LESSONS as [value, { title, summary }] (value)}
          {@render choice(close, title, () => ({ kind: 'lesson', value }), summary)}
        {/each}
        <h3>Your own</h3>
        {#if draft}{@render choice(close, 'Your draft, as it is now', () =>
            createOwnLesson(draft),
          )}{/if}
        <button class="choice" onclick={() => (close(), writeLesson())}>Write a lesson…</button>
      </div>
    {/snippet}
  </Menu>
  <button class="outlined" onclick={ignoreSecondClick(() => add(createHomework))}>
    <Plus />Add homework
  </button>
  <Menu class="outlined">
    {#snippet trigger()}<Plus />Add a Lab exercise{/snippet}
    {#snippet children(close)}
      <div class="choices">
        <h3>Find the bug</h3>
        {#each EXERCISE_TITLES as title, index (index)}
          {@render choice(close, `${index + 1}. ${title}`, () => ({
            kind: 'exercise',
            value: String(index + 1),
          }))}
        {/each}
        <h3>Examples</h3>
        {#each EXAMPLES as { id, title } (id)}
          {@render choice(close, title, () => ({ kind: 'example', value: id }))}
        {/each}
      </div>
    {/snippet}
  </Menu>
  <Menu class="outlined">
    {#snippet trigger()}<Plus />Add from a link{/snippet}
    {#snippet children(close)}
      <form
        class="column"
        onsubmit={(event) => {
          event.preventDefault();
          if (add(() => readItemLink(pasted))) pasted = '';
          close();
        }}
      >
        <p>
          Paste the link to a lesson, to a homework, or to your own program in the Lab. A comment on
          a program’s first line is its title.
        </p>
        <div class="row">
          <input aria-label="Link to add" bind:value={pasted} /><button class="primary">Add</button>
        </div>
      </form>
    {/snippet}
  </Menu>
</div>

<style>
  .choices {
    display: grid;
    max-height: 55dvh;
    padding: 2px;
    overflow-y: auto;
  }

  .choice {
    flex-direction: column;
    align-items: start;
    gap: 0;
    padding-block: 0.15rem;
    text-align: left;
    white-space: normal;
  }

  h3 {
    margin: 0.4rem 0.45rem 0.1rem;
    color: var(--muted);
    font-size: var(--small);
  }

  input {
    flex: 1;
  }
</style>
