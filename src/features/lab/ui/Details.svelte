<script lang="ts">
  import type { GradeView } from '../grade-view.svelte.ts';
  import { describeStack } from '../narration.ts';
  import Panel from '../../../shell/controls/Panel.svelte';
  import Segmented from '../../../shell/controls/Segmented.svelte';
  import Boards from './Boards.svelte';

  const { gradeView }: { gradeView: GradeView } = $props();
  const { grade, explorer, isHidden } = $derived(gradeView);
  const calls = $derived(grade.playback?.calls.size ? grade.playback.calls : undefined);
  const hasBoards = $derived(!isHidden && grade.invalid.length + grade.missing.length > 0);
  let wanted = $derived<'calls' | 'boards'>(
    gradeView.grade.playback?.wrong || !hasBoards ? 'calls' : 'boards',
  );
  const stack = $derived(
    calls && (wanted === 'calls' || !hasBoards) && describeStack(explorer!.snapshot, calls),
  );
</script>

{#if calls || hasBoards}
  <div class="details">
    <Panel title={stack ? 'Call stack' : 'Boards'}>
      {#snippet tools()}
        {#if calls && hasBoards}
          <Segmented
            label="Details"
            options={{ calls: 'Calls', boards: 'Boards' }}
            value={wanted}
            onchange={(chosen) => (wanted = chosen)}
          />
        {/if}
      {/snippet}
      <!-- An element that scrolls must be reachable by keyboard. -->
      <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
      <div
        class={['scroller', { stack }]}
        role="group"
        aria-label={stack ? 'Calls' : 'List of boards'}
        tabindex="0"
      >
        {#if stack}
          {#if stack.rows.length}
            <ol>
              {#each stack.rows as { call, variables }, depth (depth)}
                <li><b>{call}</b> <span class="muted">{variables}</span></li>
              {/each}
            </ol>
          {/if}
          <ul>
            {#if stack.others.length}<li class="muted caption">
                When the latest queen was placed
              </li>{/if}
            {#each stack.others as variable, index (index)}<li>{variable}</li>{/each}
          </ul>
        {:else}
          <Boards {gradeView} />
        {/if}
      </div>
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
  }

  .scroller {
    flex: 1;
    padding: 0 0.75rem 0.3rem;
    overflow: auto;
    contain: size;
  }

  .stack {
    display: flex;
    gap: 1rem;
    font: var(--code) / 1.35 var(--mono);
    font-variant-ligatures: none;
  }

  ol,
  ul {
    min-width: 0;
    padding: 0;
    list-style: none;
  }

  /* A deep stack keeps its newest call in view. */
  ol {
    display: flex;
    flex: 0 1 auto;
    flex-direction: column;
    justify-content: end;
    height: fit-content;
    max-height: 100%;
    overflow: hidden;

    li:last-child b {
      color: var(--placed);
    }
  }

  ul {
    flex: 1 1 40%;

    li {
      padding-left: 1.5ch;
      text-indent: -1.5ch;
      white-space: pre-wrap;
    }
  }

  .caption {
    font-family: Inter, system-ui, sans-serif;
  }

  b {
    font-weight: 600;
  }
</style>
