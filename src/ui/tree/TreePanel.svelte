<script lang="ts">
  import Crosshair from '@lucide/svelte/icons/locate-fixed';
  import Ghost from '@lucide/svelte/icons/ghost';
  import Maximize from '@lucide/svelte/icons/scan';
  import ZoomIn from '@lucide/svelte/icons/zoom-in';
  import ZoomOut from '@lucide/svelte/icons/zoom-out';
  import { COMMANDS } from '../../app/commands.ts';
  import type { Explorer } from '../../app/explore/explorer.svelte.ts';
  import CommandButton from '../controls/CommandButton.svelte';
  import Panel from '../controls/Panel.svelte';
  import { getSession } from '../page/context.ts';
  import Legend from './Legend.svelte';
  import TreeStage from './TreeStage.svelte';

  const { explorer }: { explorer: Explorer } = $props();
  const { settings } = getSession();
</script>

<Panel title="Search tree">
  {#snippet tools()}
    <span class="push"></span>
    <CommandButton
      command={COMMANDS.follow}
      icon={Crosshair}
      aria-pressed={explorer.treeView.following}
      class="small"
    >
      Follow
    </CommandButton>
    <CommandButton command={COMMANDS.fit} icon={Maximize} class="small">Fit</CommandButton>
    <CommandButton command={COMMANDS.zoomOut} icon={ZoomOut} />
    <CommandButton command={COMMANDS.zoomIn} icon={ZoomIn} />
    {#if !explorer.quiz}
      <CommandButton command={COMMANDS.ghost} icon={Ghost} aria-pressed={settings.showGhost} />
    {/if}
  {/snippet}
  <TreeStage {explorer} />
  <Legend />
</Panel>
