<script lang="ts">
  import type { Explorer } from '../../app/explore/explorer.svelte.ts';
  import { shownMarks } from '../../app/explore/shown-marks.ts';
  import { getSession } from '../page/context.ts';
  import Lazy from '../controls/Lazy.svelte';
  import MovingBoard from './MovingBoard.svelte';
  import Welcome from './Welcome.svelte';

  const { explorer }: { explorer: Explorer } = $props();
  const session = getSession();
  const { notation, settings } = $derived(session);
  const { transport, quiz } = $derived(explorer);
  const marks = $derived(shownMarks(explorer, settings));
  /** A search that stops on a solution leaves it on the board. Any other would leave nothing. */
  const showsResult = $derived(
    explorer.hasEnded && !explorer.isLocal && !marks.solved && !transport.dragged,
  );
</script>

{#snippet cover()}
  {#if showsResult}<Lazy
      load={() => import('./Result.svelte')}
      props={{ run: explorer.run }}
    />{:else}<Welcome />{/if}
{/snippet}

<MovingBoard
  {explorer}
  {marks}
  {notation}
  onpick={quiz?.part && ((square) => quiz.pick(square))}
  cover={showsResult || session.isFresh ? cover : undefined}
/>
