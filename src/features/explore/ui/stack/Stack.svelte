<script lang="ts">
  import StepInto from '@lucide/svelte/icons/corner-down-right';
  import { getSession } from '../../../../shell/page/context.ts';
  import { BY_LINE } from '../../commands.ts';
  import type { Explorer } from '../../explorer.svelte.ts';
  import CommandButton from '../../../../shell/controls/CommandButton.svelte';
  import Panel from '../../../../shell/controls/Panel.svelte';
  import Calls from './Calls.svelte';

  const { explorer }: { explorer: Explorer } = $props();
  const session = getSession();
</script>

<Panel title="Call stack">
  {#snippet tools()}
    {#if !explorer.quiz && !session.isFresh}
      <CommandButton
        command={BY_LINE}
        icon={StepInto}
        aria-pressed={explorer.byLine}
        class="small muted"
      >
        {BY_LINE.label}
      </CommandButton>
    {/if}
  {/snippet}
  {#if explorer.hidesAnswers}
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
