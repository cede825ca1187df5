<script lang="ts" module>
  import type { Extension } from '../../grading/exercises.ts';
  import { HAS_PYTHON } from '../../grading/ui/sandbox/python.ts';

  /** The choice is kept when the menu closes. */
  let language = $state<Extension>(HAS_PYTHON ? 'py' : 'js');
</script>

<script lang="ts">
  import { EXERCISES } from '../../grading/exercises.ts';
  import Segmented from '../../../shell/controls/Segmented.svelte';

  const { onchoose }: { onchoose: (id: string) => void } = $props();
</script>

{#if HAS_PYTHON}
  <Segmented
    label="Language of the exercises"
    options={{ py: 'Python', js: 'JavaScript' }}
    value={language}
    onchange={(chosen) => (language = chosen)}
  />
{/if}
<div>
  {#each EXERCISES as { title }, index (title)}
    <button onclick={() => onchoose(`${index + 1}.${language}`)}>
      <span class="muted">{index + 1}</span>
      {title}
    </button>
  {/each}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(11rem, 1fr));
    width: 100%;
  }

  button {
    justify-content: start;
  }
</style>
