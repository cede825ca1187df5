<script lang="ts">
  import ChevronFirst from '@lucide/svelte/icons/chevron-first';
  import ChevronLast from '@lucide/svelte/icons/chevron-last';
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import Pause from '@lucide/svelte/icons/pause';
  import Play from '@lucide/svelte/icons/play';
  import type { Snippet } from 'svelte';
  import type { Player } from '../../core/playback/player.svelte.ts';
  import { PLAYBACK_COMMANDS } from '../commands.ts';
  import { getSession } from '../page/context.ts';
  import Rewind from '@lucide/svelte/icons/rewind';
  import CommandButton from '../controls/CommandButton.svelte';

  const { player, skipButton }: { player: Player; skipButton?: Snippet } = $props();
  const session = getSession();
  const { direction, hasBegun } = $derived(player);
  const label = $derived(direction ? 'Pause' : 'Play');
  /**
   * A button that is not useful yet is hidden but keeps its space, so that the others never move.
   */
  const shownIf = (isUseful: boolean) => (isUseful ? undefined : 'visibility: hidden');
</script>

<CommandButton command={PLAYBACK_COMMANDS.start} icon={ChevronFirst} style={shownIf(hasBegun)} />
<CommandButton
  command={PLAYBACK_COMMANDS.reverse}
  icon={Rewind}
  aria-pressed={direction < 0}
  style={shownIf(hasBegun)}
/>
<CommandButton command={PLAYBACK_COMMANDS.back} icon={ChevronLeft} />
<CommandButton
  command={PLAYBACK_COMMANDS.play}
  icon={direction ? Pause : Play}
  {label}
  class="primary"
>
  <span>{label}</span>
</CommandButton>
<CommandButton command={PLAYBACK_COMMANDS.forward} icon={ChevronRight} />
{@render skipButton?.()}
<CommandButton
  command={PLAYBACK_COMMANDS.end}
  icon={ChevronLast}
  style={shownIf(!session.isFresh)}
/>

<style>
  span {
    width: 2.9em;

    @media (width < 36rem) {
      display: none;
    }
  }
</style>
