<script lang="ts">
  import { untrack } from 'svelte';
  import { Workbench } from '../workbench.svelte.ts';
  import { getTheme, getSession } from '../../../shell/page/context.ts';
  import { savedWork } from '../../../shell/page/saved-work.ts';
  import TreePanel from '../../explore/ui/tree/TreePanel.svelte';
  import Details from './Details.svelte';
  import { examiner } from '../../grading/ui/examiner.ts';
  import LabBoard from './LabBoard.svelte';
  import MarksTable from './MarksTable.svelte';
  import Output from './Output.svelte';
  import Source from './Source.svelte';
  import Toolbar from './Toolbar.svelte';
  import Verdict from './Verdict.svelte';
  import Welcome from './Welcome.svelte';

  const session = getSession();
  const theme = getTheme();
  const bench = workbench();
  const { findings, marking } = $derived(bench);

  function workbench(): Workbench {
    const { lab } = session;
    if (!(lab.state instanceof Workbench)) lab.state = new Workbench(session, examiner, savedWork);
    return lab.state as Workbench;
  }

  $effect.pre(() => untrack(() => bench.enter()));
  $effect.pre(() => {
    const { route } = session;
    if (route.view === 'lab') untrack(() => bench.follow(route));
  });
</script>

<Toolbar {bench} />
{#if bench.showsMarks}
  <MarksTable {marking} onopen={(index) => session.change({ file: index + 1 })} />
{:else}
  <div class="lab">
    <div class="text">
      <Source {bench} />
      {#if !theme.isSlide && findings?.subject.outcome && findings.subject.outcome.ending.cause !== 'syntax'}
        <div class="output"><Output {findings} output={findings.subject.outcome.output} /></div>
      {/if}
    </div>
    <div class="findings">
      {#if findings}
        <Verdict {bench} {findings} />
        {#key findings}
          {#if findings.explorer || findings.board}
            <div class="pictures">
              <div class="board"><LabBoard {findings} /></div>
              <div class="beside">
                {#if findings.explorer}
                  <div class="tree">
                    <TreePanel
                      explorer={findings.explorer}
                      title={findings.report.student
                        ? 'Your search tree'
                        : 'The tree of a right search'}
                    />
                  </div>
                {/if}
                {#if !theme.isSlide}<Details {findings} />{/if}
              </div>
            </div>
          {/if}
        {/key}
      {:else}
        <Welcome {bench} />
      {/if}
    </div>
  </div>
{/if}

<style>
  div {
    display: flex;
    flex-direction: column;
    gap: var(--gap);
    min-width: 0;
    min-height: 0;
  }

  .output {
    flex: 0 0 9rem;
  }

  :global([data-space='stacked']) {
    .board {
      height: min(100vw + 7rem, 30rem);
    }

    .tree {
      height: 18rem;
    }
  }

  :global([data-space='roomy']) {
    .lab,
    .pictures {
      flex: 1;
      flex-direction: row;
    }

    .text {
      flex: 0 0 36%;
    }

    .board {
      flex: 0 0 36%;
    }

    .findings,
    .beside,
    .tree {
      flex: 1;
    }
  }

  /* A slide's large type would leave the board no height under the verdict, so it stands beside it. */
  :global([data-space='roomy'][data-layout='present']) .findings:has(.pictures) {
    display: grid;
    grid-template: auto minmax(0, 1fr) / 36% minmax(0, 1fr);

    .pictures {
      display: contents;
    }

    .board {
      grid-area: 1 / 1 / 3;
    }
  }
</style>
