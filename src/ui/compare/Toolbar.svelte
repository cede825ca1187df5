<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import Plus from '@lucide/svelte/icons/plus';
  import type { Snippet } from 'svelte';
  import { EXAMPLE_COMPARISONS, withOneMore } from '../../app/compare/compared.ts';
  import { comparedOf, MAX_COMPARED } from '../../io/links/link.ts';
  import Menu from '../controls/Menu.svelte';
  import Segmented from '../controls/Segmented.svelte';
  import { getSession } from '../page/context.ts';

  const { children }: { children: Snippet } = $props();
  const session = getSession();
  const { link } = $derived(session);
  const compared = $derived(comparedOf(link));

  const pruning = $derived(
    session.activity.runs.map(
      ({ trace, lastKnownStep }) => !!trace.nearest('prune', 0, 1, lastKnownStep),
    ),
  );

  const add = () => session.attempt(() => session.change({ compared: withOneMore(compared) }));
</script>

<div class="row fades">
  <button class="outlined" aria-disabled={compared.length === MAX_COMPARED} onclick={add}>
    <Plus />Add a search
  </button>
  <Menu class="outlined">
    {#snippet face()}Examples<ChevronDown />{/snippet}
    {#snippet children(close)}
      <div class="examples">
        {#each Object.entries(EXAMPLE_COMPARISONS) as [name, compared] (name)}
          <button onclick={() => session.change({ compared, at: undefined }) && close()}>
            {name}
          </button>
        {/each}
      </div>
    {/snippet}
  </Menu>
  {@render children()}
  <p class="note muted small">
    {#if link.pace === 'race' && pruning.includes(true) && pruning.includes(false) && link.layout !== 'present'}
      The race is by steps, and a prune is one step but many checks.
    {/if}
  </p>
  <Segmented
    label="Scale"
    options={{ fit: 'Fit each', shared: 'One scale' }}
    value={link.scale}
    onchange={(scale) => session.change({ scale })}
  />
  <Segmented
    label="Pace"
    options={{ race: 'Race', fraction: 'Same fraction' }}
    value={link.pace}
    onchange={(pace) => session.change({ pace })}
  />
</div>

<style>
  .note {
    flex: 1 1 auto;
  }

  .examples {
    display: grid;
    margin: -0.4rem;

    button {
      justify-content: start;
    }
  }
</style>
