<script lang="ts">
  import ChevronFirst from '@lucide/svelte/icons/chevron-first';
  import ChevronLast from '@lucide/svelte/icons/chevron-last';
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import Pause from '@lucide/svelte/icons/pause';
  import Play from '@lucide/svelte/icons/play';
  import Rewind from '@lucide/svelte/icons/rewind';
  import { COMMANDS } from '../commands.ts';
  import type { Player } from '../../core/playback/player.svelte.ts';
  import { SYMBOLS } from '../../core/drawing/symbols.ts';
  import CommandButton from '../controls/CommandButton.svelte';
  import SymbolIcon from '../drawing/SymbolIcon.svelte';
  import { getSession } from '../page/context.ts';
  import JumpMenu from '../../features/explore/ui/player/JumpMenu.svelte';

  const { player }: { player: Player } = $props();
  const session = getSession();
  const { direction, hasBegun } = $derived(player);
  const label = $derived(direction ? 'Pause' : 'Play');
  /** A button that is of no use yet keeps its place, so that the others never move. */
  const shownIf = (isUseful: boolean) => (isUseful ? undefined : 'visibility: hidden');
</script>

<CommandButton command={COMMANDS.start} icon={ChevronFirst} style={shownIf(hasBegun)} />
<CommandButton
  command={COMMANDS.reverse}
  icon={Rewind}
  aria-pressed={direction < 0}
  style={shownIf(hasBegun)}
/>
<CommandButton command={COMMANDS.back} icon={ChevronLeft} />
<CommandButton command={COMMANDS.play} icon={direction ? Pause : Play} {label} class="primary">
  <span>{label}</span>
</CommandButton>
<CommandButton command={COMMANDS.forward} icon={ChevronRight} />
{#if session.explorer}
  <CommandButton command={COMMANDS.nextSolution} style="gap: 0; padding: 0 0 0 0.25rem">
    <SymbolIcon symbol={SYMBOLS.solution} /><ChevronRight />
  </CommandButton>
{/if}
<CommandButton command={COMMANDS.end} icon={ChevronLast} style={shownIf(!session.isFresh)} />
{#if session.explorer}<JumpMenu />{/if}

<style>
  span {
    width: 2.9em;

    @media (width < 36rem) {
      display: none;
    }
  }
</style>
