<!-- The player of a call tree. -->
<script lang="ts">
  import CircleDot from '@lucide/svelte/icons/circle-dot';
  import StepOut from '@lucide/svelte/icons/arrow-up-from-dot';
  import StepOver from '@lucide/svelte/icons/redo-dot';
  import CommandButton from '../../../shell/controls/CommandButton.svelte';
  import { preventFocus } from '../../../shell/page/clicks.ts';
  import { getSession, getTheme } from '../../../shell/page/context.ts';
  import PlayerBar from '../../../shell/player/PlayerBar.svelte';
  import { BY_LINE, JUMP_COMMANDS } from '../../explore/commands.ts';
  import DepthStrip from '../../explore/ui/player/DepthStrip.svelte';
  import type { CallExplorer } from '../calls/call-explorer.svelte.ts';

  const { calls, hasBreakpoints }: { calls: CallExplorer; hasBreakpoints: boolean } = $props();
  const session = getSession();
  const theme = getTheme();

  /** From the end of the run it starts again, as Play does. */
  function goToBreakpoint() {
    const { player, lastKnownStep } = calls;
    const from = player.atEnd ? { step: 0, beat: 0 } : { step: player.step, beat: player.beat };
    const found = calls.nextBreakpoint(from, { step: lastKnownStep, beat: 0 });
    if (found) player.seek(found.step, found.beat);
    else
      session.notice = {
        text: 'The recording reaches no breakpoint after this step.',
        isNote: true,
      };
  }
</script>

{#snippet debugging()}
  <CommandButton command={JUMP_COMMANDS.over} label="Step over" icon={StepOver} class="small">
    Over
  </CommandButton>
  <CommandButton command={JUMP_COMMANDS.out} label="Step out" icon={StepOut} class="small">
    Out
  </CommandButton>
  {#if hasBreakpoints}
    <button class="small" onmousedown={preventFocus} onclick={goToBreakpoint}>
      <CircleDot />Next breakpoint
    </button>
  {/if}
  <CommandButton command={BY_LINE} class="small outlined" aria-pressed={calls.byLine}>
    Line by line
  </CommandButton>
{/snippet}

<PlayerBar player={calls.player} total={calls.run.total}>
  {#snippet backdrop(span, width, height)}<DepthStrip
      explorer={calls}
      {span}
      {width}
      {height}
    />{/snippet}
  {#snippet counters()}<div class={['row fades', { push: theme.isLargeScreen }]}>
      {@render debugging()}
    </div>{/snippet}
</PlayerBar>
