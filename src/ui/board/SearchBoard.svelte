<script lang="ts">
  import type { Explorer } from '../../app/explore/explorer.svelte.ts';
  import { shownMarks, showsResult } from '../../app/explore/shown-marks.ts';
  import { getSession } from '../page/context.ts';
  import Lazy from '../controls/Lazy.svelte';
  import MovingBoard from './MovingBoard.svelte';
  import Welcome from './Welcome.svelte';

  const { explorer }: { explorer: Explorer } = $props();
  const session = getSession();
  const { notation, settings } = $derived(session);
  const { transport, quiz } = $derived(explorer);
  const marks = $derived(shownMarks(explorer, settings));
  const isCovered = $derived(showsResult(explorer) && !transport.dragged);
</script>

{#snippet cover()}
  {#if isCovered}<Lazy
      load={() => import('./Result.svelte')}
      props={{ run: explorer.run }}
    />{:else}<Welcome />{/if}
{/snippet}

<MovingBoard
  {explorer}
  {marks}
  {notation}
  onpick={quiz?.part && ((square) => quiz.pick(square))}
  cover={isCovered || session.isFresh ? cover : undefined}
/>
