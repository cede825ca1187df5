<script lang="ts">
  import { untrack } from 'svelte';
  import { getSession, getTheme } from '../../../shell/page/context.ts';
  import { savedWork } from '../../../shell/page/saved-work.ts';
  import ExplorerBar from '../../explore/ui/player/ExplorerBar.svelte';
  import { backend } from '../../grading/ui/backend.ts';
  import type { Lab } from '../lab.svelte.ts';
  import { Workbench } from '../workbench.svelte.ts';
  import BoardView from './BoardView.svelte';
  import CallBar from './CallBar.svelte';
  import CallView from './CallView.svelte';
  import ClassMarks from './ClassMarks.svelte';
  import Console from './Console.svelte';
  import JavaSteps from './JavaSteps.svelte';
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
  $effect.pre(() => {
    void [model.wantedPosition, gradeView];
    untrack(() => model.takePosition());
  });
</script>

<Toolbar {workbench} />
{#if workbench.showsMarks}
  <ClassMarks {marking} onopen={(index) => session.change({ file: index + 1 })} />
{:else}
  <div class="lab">
    <div class="text">
      <Source {workbench} />
      {#if !theme.isSlide || (gradeView?.calls && !gradeView.showsBoard)}<Console
          {workbench}
        />{/if}
    </div>
    <div class={['results', { 'with-board': gradeView?.showsBoard }]}>
      {#if gradeView}
        <Verdict {workbench} {gradeView} />
        {#key gradeView}
          {#if gradeView.showsBoard}
            <BoardView {gradeView} />
          {:else if gradeView.calls}
            <CallView calls={gradeView.calls} />
          {/if}
        {/key}
      {:else if workbench.needsRecording}
        <JavaSteps {workbench} />
      {:else}
        <Welcome {workbench} />
      {/if}
    </div>
  </div>
  {#if gradeView?.showsBoard}
    {#if gradeView.board}<ExplorerBar explorer={gradeView.board} />{/if}
  {:else if gradeView?.calls}
    <CallBar calls={gradeView.calls} hasBreakpoints={workbench.breakpoints.size > 0} />
  {/if}
{/if}

<style>
  div {
    display: flex;
    flex-direction: column;
    gap: var(--gap);
    min-width: 0;
    min-height: 0;
  }

  :global([data-space='large']) {
    .lab {
      flex: 1;
      flex-direction: row;
    }

    .text {
      flex: 0 0 36%;
    }

    .results {
      flex: 1;
    }
  }

  /* A slide's large font would leave no height for the board under the verdict, so the board goes beside it. */
  :global([data-space='large'][data-layout='present']) .with-board {
    display: grid;
    grid-template: auto minmax(0, 1fr) / 36% minmax(0, 1fr);
  }
</style>
