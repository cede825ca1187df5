<script lang="ts">
  import type { Workbench } from '../workbench.svelte.ts';
  import { MAX_FILES } from '../../grading/limits.ts';
  import Instructions from './Instructions.svelte';
  import Programs from './Programs.svelte';
  import { HAS_RUNTIMES } from '../../grading/ui/sandbox/python.ts';

  const { workbench }: { workbench: Workbench } = $props();
</script>

<Instructions>
  {#if workbench.original}
    <h2>{workbench.original.title}</h2>
    <p>Nothing has been run yet. Read the text, and press <b>Run</b> to see its calls.</p>
  {:else}
    <div>
      <h2>Paste any recursive program, and watch its calls</h2>
      <p>
        {HAS_RUNTIMES
          ? 'Python, Java, C, C++, JavaScript or TypeScript'
          : 'Java, JavaScript or TypeScript (this offline copy cannot run Python, C or C++)'}, as it
        is. Press
        <b>Run</b> for its call tree, its variables at each step, and hints for the classic bugs. It stays
        in this browser.
      </p>
    </div>
    <dl>
      <dt>Examples</dt>
      <dd class="column">
        <Programs list="examples" onchoose={(id) => workbench.openExample(id)} />
      </dd>
      <dt>Find the bug</dt>
      <dd class="column">
        <Programs
          list="exercises"
          offersLanguage={false}
          onchoose={(id) => workbench.openExercise(id)}
        />
      </dd>
      <dt>Other languages</dt>
      <dd>
        Paste all that the program printed. For a queens solver’s tree, add the three lines under <b>
          Print a trace
        </b>.
      </dd>
      <dt>A whole class</dt>
      <dd>Open or drop up to {MAX_FILES} files, a folder or a zip file, for a table of marks.</dd>
    </dl>
  {/if}
</Instructions>

<style>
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
