<script lang="ts">
  import Ellipsis from '@lucide/svelte/icons/ellipsis';
  import { getSession, getTheme } from '../../../../shell/page/context.ts';
  import { keyLabels } from '../../../../shell/shortcuts.ts';
  import { JUMP_COMMANDS } from '../../commands.ts';
  import type { Explorer } from '../../explorer.svelte.ts';
  import { goToSolution } from '../../go-to.ts';
  import CommandButton from '../../../../shell/controls/CommandButton.svelte';
  import GoToSolution from '../../../solutions/ui/GoToSolution.svelte';
  import Menu from '../../../../shell/controls/Menu.svelte';
  import SpeedSlider from '../../../../shell/player/SpeedSlider.svelte';

  const { explorer }: { explorer: Explorer } = $props();
  const session = getSession();
  const theme = getTheme();
  const { nextSolution, nextJump, previousJump } = JUMP_COMMANDS;
  // Next solution has a button of its own.
  const leftOut = $derived(
    explorer.run.trace.hasJumps ? [nextSolution] : [nextSolution, nextJump, previousJump],
  );
  const jumps = $derived(Object.values(JUMP_COMMANDS).filter((jump) => !leftOut.includes(jump)));
</script>

<Menu
  aria-label="More jumps"
  title="More jumps"
  style={session.isFresh && theme.isLargeScreen ? 'visibility: hidden' : undefined}
>
  {#snippet trigger()}<Ellipsis />{/snippet}
  {#snippet children(close)}
    <!-- On a small screen the slider's own place is far below the board. -->
    {#if !theme.isLargeScreen}<SpeedSlider player={explorer.player} />{/if}
    <!-- This only catches its buttons' clicks, so it needs no keys of its own. -->
    <div role="presentation" onclick={close}>
      {#each jumps as command (command)}
        <CommandButton {command}>
          {command.label}<kbd class="push" aria-hidden="true">{keyLabels(command)[0]}</kbd>
        </CommandButton>
      {/each}
    </div>
    {#if !explorer.quiz}
      <GoToSolution
        go={(text) => {
          close();
          goToSolution(session, text);
        }}
      />
    {/if}
  {/snippet}
</Menu>

<style>
  div {
    display: grid;
    margin: -0.3rem -0.4rem 0;
  }
</style>
