<script lang="ts">
  import type { Workbench } from '../workbench.svelte.ts';
  import { MAX_FILES } from '../../grading/limits.ts';
  import Exercises from './Exercises.svelte';
  import { HAS_PYTHON } from '../../grading/ui/sandbox/python.ts';

  const { workbench }: { workbench: Workbench } = $props();
</script>

<section class="card" aria-label="Verdict">
  <div class="column">
    {#if workbench.original}
      <h2>{workbench.original.title}</h2>
      <p>Nothing has been run yet. Read the text, and press <b>Run</b> to see its search.</p>
    {:else}
      <h2>Watch your own solver, and see its first wrong decision</h2>
      <dl>
        <dt>Your program, as it is</dt>
        <dd>
          {#if HAS_PYTHON}
            Python, JavaScript or TypeScript.
          {:else}
            JavaScript or TypeScript: this offline copy has no Python.
          {/if}
          Paste it and press <b>Run</b>. It stays in this browser.
        </dd>
        <dt>Any other language</dt>
        <dd>
          Paste all that it printed. To see its tree too, add the three lines under <b>
            Print a trace
          </b>.
        </dd>
        <dt>A whole class</dt>
        <dd>Open or drop up to {MAX_FILES} files, a folder or a zip file, for a table of marks.</dd>
        <dt>Find the bug</dt>
        <dd class="column"><Exercises onchoose={(id) => workbench.openExercise(id)} /></dd>
      </dl>
    {/if}
  </div>
</section>

<style>
  section {
    display: flex;
    flex: 1;
    padding: 1.25rem;
    overflow: auto;
    font-size: var(--prose);
  }

  section > div {
    gap: 1.25rem;
    max-width: 40rem;
    margin: auto;
  }

  h2 {
    font-size: 1.25rem;
  }

  dl {
    display: grid;
    gap: 0.3rem 1.5rem;

    @media (width >= 36rem) {
      grid-template-columns: auto 1fr;
      row-gap: 1rem;
    }
  }

  dt,
  b {
    font-weight: 600;
  }

  dd {
    align-items: start;
  }
</style>
