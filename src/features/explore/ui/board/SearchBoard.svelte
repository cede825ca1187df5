<script lang="ts">
  import { getSession, getTheme } from '../../../../shell/page/context.ts';
  import { showsResult, type QueensExplorer } from '../../explorer.svelte.ts';
  import { createVisibleOverlay } from '../../visible-overlay.ts';
  import Lazy from '../../../../shell/controls/Lazy.svelte';
  import AnimatedBoard from './AnimatedBoard.svelte';
  import Welcome from '../Welcome.svelte';

  const { explorer }: { explorer: QueensExplorer } = $props();
  const session = getSession();
  const theme = getTheme();
  const { notation, settings } = $derived(session);
  const { player, quiz } = $derived(explorer);
  const overlay = $derived(createVisibleOverlay(explorer, settings));
  const isResultShown = $derived(showsResult(explorer) && !player.dragged);
  const isWelcomeShown = $derived(session.isFresh && !theme.isNarrowScreen);
</script>

<!--
  The board of a running search. The result covers it at the end, and the welcome card covers it on
  the first screen.
-->
{#snippet cover()}
  {#if isResultShown}<Lazy
      load={() => import('../Result.svelte')}
      props={{ explorer }}
    />{:else}<Welcome />{/if}
{/snippet}

<AnimatedBoard
  {explorer}
  {overlay}
  {notation}
  onpick={quiz?.part && ((square) => quiz.pick(square))}
  cover={isResultShown || isWelcomeShown ? cover : undefined}
/>
