<script lang="ts">
  import type { Explorer } from '../../explorer.svelte.ts';
  import { shownOverlay, showsResult } from '../../shown-overlay.ts';
  import { getSession } from '../../../../shell/page/context.ts';
  import Lazy from '../../../../shell/controls/Lazy.svelte';
  import MovingBoard from './MovingBoard.svelte';
  import Welcome from '../Welcome.svelte';

  const { explorer }: { explorer: Explorer } = $props();
  const session = getSession();
  const { notation, settings } = $derived(session);
  const { player, quiz } = $derived(explorer);
  const overlay = $derived(shownOverlay(explorer, settings));
  const isCovered = $derived(showsResult(explorer) && !player.dragged);
</script>

{#snippet cover()}
  {#if isCovered}<Lazy
      load={() => import('../Result.svelte')}
      props={{ run: explorer.run }}
    />{:else}<Welcome />{/if}
{/snippet}

<MovingBoard
  {explorer}
  {overlay}
  {notation}
  onpick={quiz?.part && ((square) => quiz.pick(square))}
  cover={isCovered || session.isFresh ? cover : undefined}
/>
