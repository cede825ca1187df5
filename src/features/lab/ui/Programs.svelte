<!-- A list of the Lab's own programs, in the language that the user has chosen. -->
<script lang="ts" module>
  import type { Extension } from '../../grading/exercises.ts';
  import { HAS_RUNTIMES } from '../../grading/ui/sandbox/python.ts';

  /** The choice is kept when a menu closes. */
  let language = $state<Extension>(HAS_RUNTIMES ? 'py' : 'js');
</script>

<script lang="ts">
  import Segmented from '../../../shell/controls/Segmented.svelte';
  import { ignoreSecondClick } from '../../../shell/page/clicks.ts';
  import { EXERCISE_TITLES } from '../catalogue.ts';
  import { EXAMPLES } from '../programs/index.ts';

  interface Props {
    list: 'examples' | 'exercises';
    /** It is called with an id such as "hanoi.py" or "3.py". */
    onchoose: (id: string) => void;
    offersLanguage?: boolean;
  }

  const options: Record<string, string> = HAS_RUNTIMES
    ? { py: 'Python', java: 'Java', cpp: 'C++', js: 'JavaScript' }
    : { java: 'Java', js: 'JavaScript' };
  const { list, onchoose, offersLanguage = true }: Props = $props();
  const programs = $derived(
    list === 'examples'
      ? EXAMPLES
      : EXERCISE_TITLES.map((title, index) => ({ id: String(index + 1), title })),
  );
</script>

{#if offersLanguage}
  <Segmented
    label="Language of the {list}"
    {options}
    value={language}
    onchange={(chosen) => (language = chosen as Extension)}
  />
{/if}
<div class={list}>
  {#each programs as { id, title } (id)}
    <button
      class={{ outlined: list === 'examples' }}
      onclick={ignoreSecondClick(() => onchoose(`${id}.${language}`))}
    >
      {#if list === 'exercises'}<span class="muted">{id}</span>{/if}
      {title}
    </button>
  {/each}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(12rem, 1fr));
    width: 100%;
  }

  .examples {
    grid-template-columns: repeat(auto-fill, minmax(9.75rem, 1fr));
    gap: 0.3rem;
    font-size: var(--body);
  }

  .exercises button {
    justify-content: start;
  }

  span {
    min-width: 2ch;
    text-align: right;
  }
</style>
