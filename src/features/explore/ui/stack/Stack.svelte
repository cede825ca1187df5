<script lang="ts">
  import StepInto from '@lucide/svelte/icons/corner-down-right';
  import { COMMANDS } from '../../../../shell/commands.ts';
  import type { Explorer } from '../../explorer.svelte.ts';
  import CommandButton from '../../../../shell/controls/CommandButton.svelte';
  import Panel from '../../../../shell/controls/Panel.svelte';
  import { getSession } from '../../../../shell/page/context.ts';
  import Calls from './Calls.svelte';

  const { explorer }: { explorer: Explorer } = $props();
  const session = getSession();
</script>

<Panel title="Call stack">
  {#snippet tools()}
    {#if !explorer.quiz && !session.isFresh}
      <CommandButton
        command={COMMANDS.byLine}
        icon={StepInto}
        aria-pressed={explorer.byLine}
        class="small muted"
      >
        {COMMANDS.byLine.label}
      </CommandButton>
    {/if}
  {/snippet}
  {#if explorer.conceals}
    <p class="muted small">Hidden while a question is open.</p>
  {:else}
    <Calls {explorer} />
  {/if}
</Panel>

<style>
  p {
    margin: auto;
  }
</style>
