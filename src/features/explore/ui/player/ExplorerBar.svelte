<script lang="ts">
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import { SYMBOLS } from '../../../../core/drawing/symbols.ts';
  import CommandButton from '../../../../shell/controls/CommandButton.svelte';
  import SymbolIcon from '../../../../shell/drawing/SymbolIcon.svelte';
  import PlayerBar from '../../../../shell/player/PlayerBar.svelte';
  import { JUMP_COMMANDS } from '../../commands.ts';
  import type { Explorer } from '../../explorer.svelte.ts';
  import Counters from './Counters.svelte';
  import DepthStrip from './DepthStrip.svelte';
  import JumpMenu from './JumpMenu.svelte';
  import StepRange from './StepRange.svelte';

  const { explorer }: { explorer: Explorer } = $props();
  const { player, quiz, last, run } = $derived(explorer);
  /** The number of steps in the search. A quiz hides it, since it would hint at answers. */
  const total = $derived(quiz || last === undefined ? undefined : (run.total ?? last));
</script>

<PlayerBar {player} {total}>
  {#snippet backdrop(span, width, height)}<DepthStrip
      {explorer}
      {span}
      {width}
      {height}
    />{/snippet}
  {#snippet skipButton()}
    <CommandButton command={JUMP_COMMANDS.nextSolution} style="gap: 0; padding: 0 0 0 0.25rem">
      <SymbolIcon symbol={SYMBOLS.solution} /><ChevronRight />
    </CommandButton>
  {/snippet}
  {#snippet menu()}<JumpMenu {explorer} />{/snippet}
  {#snippet range()}<StepRange {explorer} />{/snippet}
  {#snippet counters()}<Counters {explorer} />{/snippet}
</PlayerBar>
