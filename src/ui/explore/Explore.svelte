<script lang="ts">
  import type { Explorer } from '../../app/explore/explorer.svelte.ts';
  import type { Hand } from '../../app/hand/hand.svelte.ts';
  import { panelsOf, type Panel as PanelName } from '../../io/links/link.ts';
  import BoardKey from '../board/BoardKey.svelte';
  import SearchBoard from '../board/SearchBoard.svelte';
  import Code from '../code/Code.svelte';
  import Lazy from '../controls/Lazy.svelte';
  import Panel from '../controls/Panel.svelte';
  import Segmented from '../controls/Segmented.svelte';
  import HandBoard from '../hand/HandBoard.svelte';
  import { getLook, getSession } from '../page/context.ts';
  import Stack from '../stack/Stack.svelte';
  import TreePanel from '../tree/TreePanel.svelte';
  import Words from '../words/Words.svelte';

  const { activity }: { activity: Explorer | Hand } = $props();
  const session = getSession();
  const look = getLook();
  const { link } = $derived(session);
  const explorer = $derived(activity.kind === 'explore' ? activity : undefined);

  /** Setting a position and answering questions both need the board and the words. */
  const shows = (panel: PanelName) =>
    panelsOf(link).includes(panel) || (link.mode !== 'watch' && ['board', 'words'].includes(panel));
  const hasUpper = $derived(shows('tree') || shows('found'));
  const hasLower = $derived(shows('code') || shows('stack'));
  /** An embed is narrow, so the code gets its whole width. */
  const lowerIsWide = $derived(!!session.embed && (shows('board') || hasUpper));
  const lowerIsRight = $derived(hasLower && !lowerIsWide);
  const wordsUnderBoard = $derived((link.layout === 'page' || !look.roomy) && shows('board'));
</script>

{#snippet words(explorer: Explorer)}
  <div class={['words', { unseen: !shows('words') }]}><Words {explorer} /></div>
{/snippet}

{#snippet lower(explorer: Explorer)}
  <div class={['lower', { wide: lowerIsWide }]}>
    {#if shows('code')}<Code {explorer} />{/if}
    {#if shows('stack')}<Stack {explorer} />{/if}
  </div>
{/snippet}

<div class={['columns', { 'by-hand': !explorer }]}>
  {#if shows('board')}
    <div class={['left', { asks: explorer?.quiz }]}>
      <Panel title="Board">
        {#snippet tools()}
          <BoardKey />
          {#if session.allows('modes')}
            <span class="push"></span>
            <Segmented
              label="Mode"
              options={{ watch: 'Watch', predict: 'Predict', hand: 'By hand' }}
              value={link.mode}
              onchange={(mode) => session.change({ mode })}
            />
          {/if}
        {/snippet}
        {#if activity.kind === 'hand'}<HandBoard hand={activity} />{:else}<SearchBoard
            explorer={activity}
          />{/if}
      </Panel>
      {#if explorer && wordsUnderBoard}{@render words(explorer)}{/if}
    </div>
  {/if}
  {#if activity.kind === 'hand'}
    <div class="right">
      <Lazy load={() => import('../hand/HandPanel.svelte')} props={{ hand: activity }} />
    </div>
  {:else if hasUpper || lowerIsRight}
    <div class="right">
      {#if hasUpper}
        <div class="upper">
          {#if shows('tree')}<div class="tree"><TreePanel explorer={activity} /></div>{/if}
          {#if shows('found')}
            <div class="found">
              <Lazy
                load={() => import('../solutions/Found.svelte')}
                props={{ explorer: activity }}
              />
            </div>
          {/if}
        </div>
      {/if}
      {#if lowerIsRight}{@render lower(activity)}{/if}
    </div>
  {/if}
</div>
{#if explorer && !wordsUnderBoard}{@render words(explorer)}{/if}
{#if explorer && hasLower && lowerIsWide}{@render lower(explorer)}{/if}

<style>
  .columns,
  .left,
  .right,
  .upper,
  .lower,
  .found,
  .tree {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: var(--gap);
    min-width: 0;
    min-height: 0;
  }

  .lower > :global(*) {
    container-type: inline-size;
  }

  :global([data-space='stacked']) {
    .tree {
      flex: none;
      height: 24rem;
    }

    .found,
    .lower > :global(*) {
      flex: none;
      height: 14rem;
    }

    /* The board leaves room for the question, its buttons and the transport. */
    .asks {
      --tallest-board: max(12rem, 100svh - 24.5rem);

      :global([data-layout='embed']) & {
        --tallest-board: max(12rem, 100svh - 17.5rem);
      }

      @media (orientation: landscape) {
        --tallest-board: max(9rem, 100svh - 12rem);
        display: grid;
        grid-template-columns: 1fr 1fr;

        .words {
          display: grid;
        }
      }
    }
  }

  :global([data-space='roomy']) {
    .columns,
    .upper,
    .lower {
      flex-direction: row;
    }

    .left:not(:only-child) {
      flex: 0 0 min(38%, 100vh - 20rem);
      min-width: min(38%, 21rem);
    }

    .by-hand .left {
      flex: 1.5;
    }

    .upper {
      flex: 1.9;
    }

    .found:not(:only-child) {
      flex: 0 0 12.2rem;
    }

    .lower > :global(:first-child) {
      flex: 1.2;
      min-width: min(21.5rem, 60%);
    }

    .wide {
      flex: 0.8;

      > :global(:first-child) {
        flex: 1.6;
      }
    }
  }
</style>
