<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { hasRange } from '../../../../shell/routing/route.ts';
  import { describeRange } from '../../../../problems/queens/sentences/puzzle.ts';
  import { getSession } from '../../../../shell/page/context.ts';

  const session = getSession();
  const { explorer, route, showAllSteps } = $derived(session);
</script>

{#if explorer && hasRange(route)}
  <span class="range muted small">
    {describeRange(route)} on show
    {#if showAllSteps}
      <button aria-label={showAllSteps.label} title={showAllSteps.label} onclick={showAllSteps.run}>
        <X />
      </button>
    {/if}
  </span>
{/if}

<style>
  .range {
    display: inline-flex;
    align-items: center;
    min-height: 1.5rem;
    padding-inline: 0.6rem;
    border-radius: 1rem;
    background: var(--ground);

    button {
      min-height: 1.5rem;
      margin-right: -0.6rem;
      border-radius: 1rem;
    }
  }
</style>
