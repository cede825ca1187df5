<!-- Under a queens solver's tree: its variables at the current step, or its invalid and missing boards. -->
<script lang="ts">
  import Panel from '../../../shell/controls/Panel.svelte';
  import Segmented from '../../../shell/controls/Segmented.svelte';
  import { showMoment } from '../calls/moment.ts';
  import type { GradeView } from '../grade-view.svelte.ts';
  import Boards from './Boards.svelte';
  import Variables from './Variables.svelte';

  const { gradeView }: { gradeView: GradeView } = $props();
  const { grade, board, calls, isHidden } = $derived(gradeView);
  const hasVariables = $derived(!!calls && !!grade.playback?.moments.length);
  const hasBoards = $derived(!isHidden && grade.invalid.length + grade.missing.length > 0);
  let wanted = $derived<'variables' | 'boards'>(
    grade.playback?.wrong || !hasBoards ? 'variables' : 'boards',
  );

  const layout = $derived.by(() => {
    if (!hasVariables || (wanted === 'boards' && hasBoards)) return undefined;
    const { step } = board!.snapshot;
    const [moment, previous] = [step, step - 1].map((each) => gradeView.getBoardMoment(each));
    return showMoment(calls!, moment, previous).layout;
  });
</script>

{#if hasVariables || hasBoards}
  <div class="details">
    <Panel title={layout ? 'Variables' : 'Boards'}>
      {#snippet tools()}
        {#if hasVariables && hasBoards}
          <Segmented
            label="Details"
            options={{ variables: 'Variables', boards: 'Boards' }}
            value={wanted}
            onchange={(chosen) => (wanted = chosen)}
          />
        {/if}
      {/snippet}
      {#if layout}
        <Variables {layout} />
      {:else}
        <!-- An element that scrolls must be reachable by keyboard. -->
        <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
        <div class="scroller" role="group" aria-label="List of boards" tabindex="0">
          <Boards {gradeView} />
        </div>
      {/if}
    </Panel>
  </div>
{/if}

<style>
  .details {
    display: flex;
    flex: 0 0 12rem;
    flex-direction: column;
    min-height: 0;

    &:only-child {
      flex: 1 0 12rem;
    }

    :global([data-space='stacked']) & {
      flex-basis: 18rem;
    }
  }

  .scroller {
    flex: 1;
    padding: 0 0.75rem 0.3rem;
    overflow: auto;
    contain: size;
  }
</style>
