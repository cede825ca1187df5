<script lang="ts">
  import Dices from '@lucide/svelte/icons/dices';
  import { MAX_SEED } from '../../core/problem.ts';
  import { getSession } from '../page/context.ts';

  const session = getSession();
  const { seed } = $derived(session.route);
</script>

{#if !session.embed}
  <button class="small" onclick={() => session.change({ seed: (seed % MAX_SEED) + 1 })}>
    <Dices />Another seed
  </button>
{/if}
