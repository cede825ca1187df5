<script lang="ts">
  import { untrack } from 'svelte';
  import { Workbench } from '../workbench.svelte.ts';
  import { getTheme, getSession } from '../../../shell/page/context.ts';
  import { savedWork } from '../../../shell/page/saved-work.ts';
  import TreePanel from '../../explore/ui/tree/TreePanel.svelte';
  import ExplorerBar from '../../explore/ui/player/ExplorerBar.svelte';

  import type { Lab } from '../lab.svelte.ts';
  import Details from './Details.svelte';
  import { backend } from '../../grading/ui/backend.ts';
  import LabBoard from './LabBoard.svelte';
  import ClassMarks from './ClassMarks.svelte';
  import Output from './Output.svelte';
  import Source from './Source.svelte';
  import Toolbar from './Toolbar.svelte';
  import Verdict from './Verdict.svelte';
  import Welcome from './Welcome.svelte';

  const { model }: { model: Lab } = $props();
  const session = getSession();
  const theme = getTheme();
  const workbench = getWorkbench();
  const { gradeView, marking } = $derived(workbench);

  function getWorkbench(): Workbench {
    const lab = model;
    return (lab.workbench ??= new Workbench(session, () => lab.getRoute(), backend, savedWork));
  }

  $effect.pre(() => untrack(() => workbench.enter()));
  $effect.pre(() => {
    const route = workbench.route();
    untrack(() => workbench.follow(route));
  });
</script>

<Toolbar {workbench} />
{#if workbench.showsMarks}
  <ClassMarks {marking} onopen={(index) => session.change({ file: index + 1 })} />
{:else}
  <div class="lab">
    <div class="text">
      <Source {workbench} />
      {#if !theme.isSlide && gradeView?.graded.outcome && gradeView.graded.outcome.ending.cause !== 'syntax'}
        <div class="output">
          <Output {gradeView} output={gradeView.graded.outcome.output} />
        </div>
      {/if}
    </div>
    <div class="results">
      {#if gradeView}
        <Verdict {workbench} {gradeView} />
        {#key gradeView}
          {#if gradeView.explorer || gradeView.selectedBoard}
            <div class="pictures">
              <div class="board"><LabBoard {gradeView} /></div>
              <div class="beside">
                {#if gradeView.explorer}
                  <div class="tree">
                    <TreePanel
                      explorer={gradeView.explorer}
                      title={gradeView.grade.playback
                        ? 'Your search tree'
                        : 'The tree of a correct search'}
                    />
                  </div>
                {/if}
                {#if !theme.isSlide}<Details {gradeView} />{/if}
              </div>
            </div>
          {/if}
        {/key}
      {:else}
        <Welcome {workbench} />
      {/if}
    </div>
  </div>
{/if}
{#if workbench.explorer}<ExplorerBar explorer={workbench.explorer} />{/if}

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

  :global([data-space='large']) {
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

    .results,
    .beside,
    .tree {
      flex: 1;
    }
  }

  /* A slide's large font would leave no height for the board under the verdict, so the board goes beside it. */
  :global([data-space='large'][data-layout='present']) .results:has(.pictures) {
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
