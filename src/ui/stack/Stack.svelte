<script lang="ts">
  import type { Explorer } from '../../app/explore/explorer.svelte.ts';
  import { plural } from '../../notation/numbers.ts';
  import { strategyById } from '../../solvers/index.ts';
  import { describeFrame } from '../../text/frames.ts';
  import Panel from '../controls/Panel.svelte';
  import Scroller from '../controls/Scroller.svelte';
  import SmallBoard from '../drawing/SmallBoard.svelte';
  import { getSession } from '../page/context.ts';
  import Slots from './Slots.svelte';

  const { explorer }: { explorer: Explorer } = $props();
  const session = getSession();
  const { notation } = $derived(session);
  const { search } = $derived(explorer.run);
  const { copiesBoard } = $derived(strategyById(search.strategy));
  const { frames } = $derived(explorer.glance);
</script>

<Panel title="Call stack">
  {#snippet tools()}
    <span class="muted small">{plural(frames.length, 'call')} deep</span>
  {/snippet}
  {#if explorer.conceals}
    <p class="muted small">Hidden while a question is open.</p>
  {:else}
    <Scroller label="Calls" index={frames.length - 1} content={search}>
      {#each frames as frame, depth (depth)}
        {const words = $derived(describeFrame(frame, notation))}
        <div class={['frame', { copy: copiesBoard, running: depth === frames.length - 1 }]}>
          {#if copiesBoard}
            <SmallBoard queens={frame.queens} blocked={search.blocked} {notation} size={2.6} />
            <div>
              <b>{words.call}</b>
              {#if frame.row !== undefined}
                <div class="list">safe [{words.list}]</div>
                <div class="muted">{words.position}</div>
              {/if}
            </div>
          {:else}
            <b>{words.call}</b>
            {#if frame.row !== undefined}
              <Slots slots={frame.slots.join()} col={frame.col} />
              <span class="muted">{words.position}</span>
            {/if}
          {/if}
        </div>
      {/each}
    </Scroller>
  {/if}
</Panel>

<style>
  .frame {
    display: flex;
    align-items: center;
    gap: 0.5rem;
    width: 100%;
    height: 1.03rem;
    padding: 0 0.75rem;
    font-size: var(--small);
    white-space: nowrap;

    &:not(.copy) {
      contain: strict;
    }

    > b {
      flex: none;
      min-width: 3.9rem;
    }

    > span {
      flex: none;
      width: 5.6rem;
    }
  }

  p {
    margin: auto;
  }

  b {
    font-weight: 600;
  }

  .running {
    background: var(--accent-tint);
    box-shadow: inset 3px 0 var(--placed);
  }

  .copy {
    width: max(50%, 11rem);
    height: auto;
    padding: 0.2rem 0 0.2rem 0.75rem;
    line-height: 1.2;
  }

  .list {
    white-space: normal;
  }
</style>
