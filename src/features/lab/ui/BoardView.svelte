<!-- A queens solver's board, beside its search tree. -->
<script lang="ts">
  import { getTheme } from '../../../shell/page/context.ts';
  import TreePanel from '../../explore/ui/tree/TreePanel.svelte';
  import type { GradeView } from '../grade-view.svelte.ts';
  import Details from './Details.svelte';
  import LabBoard from './LabBoard.svelte';

  const { gradeView }: { gradeView: GradeView } = $props();
  const theme = getTheme();
</script>

<div class="pictures">
  <div class="board"><LabBoard {gradeView} /></div>
  <div class="beside">
    {#if gradeView.board}
      <div class="tree">
        <TreePanel
          explorer={gradeView.board}
          title={gradeView.grade.playback ? 'Your search tree' : 'The tree of a correct search'}
        />
      </div>
    {/if}
    {#if !theme.isSlide}<Details {gradeView} />{/if}
  </div>
</div>

<style>
  div {
    display: flex;
    flex-direction: column;
    gap: var(--gap);
    min-width: 0;
    min-height: 0;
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
    .pictures {
      flex: 1;
      flex-direction: row;
    }

    .board {
      flex: 0 0 36%;
    }

    .beside,
    .tree {
      flex: 1;
    }
  }

  /* On a slide the board goes beside the verdict, in the grid of Lab.svelte. */
  :global([data-space='large'][data-layout='present']) {
    .pictures {
      display: contents;
    }

    .board {
      grid-area: 1 / 1 / 3;
    }
  }
</style>
