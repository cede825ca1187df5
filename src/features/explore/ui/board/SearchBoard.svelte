<script lang="ts">
  import { getSession } from '../../../../shell/page/context.ts';
  import { showsResult, type QueensExplorer } from '../../explorer.svelte.ts';
  import { shownOverlay } from '../../shown-overlay.ts';
  import Lazy from '../../../../shell/controls/Lazy.svelte';
  import MovingBoard from './MovingBoard.svelte';
  import Welcome from '../Welcome.svelte';

  const { explorer }: { explorer: QueensExplorer } = $props();
  const session = getSession();
  const { notation, settings } = $derived(session);
  const { player, quiz } = $derived(explorer);
  const overlay = $derived(shownOverlay(explorer, settings));
  const isCovered = $derived(showsResult(explorer) && !player.dragged);
</script>

{#snippet cover()}
  {#if isCovered}<Lazy
      load={() => import('../Result.svelte')}
      props={{ explorer }}
    />{:else}<Welcome />{/if}
{/snippet}

<MovingBoard
  {explorer}
  {overlay}
  {notation}
  onpick={quiz?.part && ((square) => quiz.pick(square))}
  cover={isCovered || session.isFresh ? cover : undefined}
/>
