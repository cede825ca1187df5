<script lang="ts">
  import ChevronFirst from '@lucide/svelte/icons/chevron-first';
  import ChevronLast from '@lucide/svelte/icons/chevron-last';
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import Pause from '@lucide/svelte/icons/pause';
  import Play from '@lucide/svelte/icons/play';
  import Rewind from '@lucide/svelte/icons/rewind';
  import { COMMANDS } from '../../app/commands.ts';
  import type { Transport } from '../../playback/transport.svelte.ts';
  import { SYMBOLS } from '../../render/symbols.ts';
  import CommandButton from '../controls/CommandButton.svelte';
  import Symbol from '../drawing/Symbol.svelte';
  import { getSession } from '../page/context.ts';
  import JumpMenu from './JumpMenu.svelte';

  const { transport }: { transport: Transport } = $props();
  const session = getSession();
  const { direction } = $derived(transport);
  const label = $derived(direction ? 'Pause' : 'Play');
</script>

<CommandButton command={COMMANDS.start} icon={ChevronFirst} />
<CommandButton command={COMMANDS.reverse} icon={Rewind} aria-pressed={direction < 0} />
<CommandButton command={COMMANDS.back} icon={ChevronLeft} />
<CommandButton
  command={COMMANDS.play}
  icon={direction ? Pause : Play}
  {label}
  class="primary"
  style="width: 4.9rem"
>
  {label}
</CommandButton>
<CommandButton command={COMMANDS.forward} icon={ChevronRight} />
{#if session.explorer}
  <CommandButton command={COMMANDS.nextSolution} style="gap: 0; padding: 0 0 0 0.25rem">
    <Symbol symbol={SYMBOLS.solution} /><ChevronRight />
  </CommandButton>
{/if}
<CommandButton command={COMMANDS.end} icon={ChevronLast} />
{#if session.explorer}<JumpMenu />{/if}
