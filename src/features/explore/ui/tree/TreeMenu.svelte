<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import ZoomIn from '@lucide/svelte/icons/zoom-in';
  import ZoomOut from '@lucide/svelte/icons/zoom-out';
  import { range } from 'd3-array';
  import { getSession } from '../../../../shell/page/context.ts';
  import type { RouteChange } from '../../../../shell/routing/route.ts';
  import { PICTURE_COMMANDS } from '../../commands.ts';
  import type { TreeExplorer } from '../../tree-explorer.svelte.ts';
  import CommandButton from '../../../../shell/controls/CommandButton.svelte';
  import Menu from '../../../../shell/controls/Menu.svelte';
  import Select from '../../../../shell/controls/Select.svelte';

  const { explorer }: { explorer: TreeExplorer } = $props();
  const session = getSession();
  const { settings } = session;
  const { collapseAfter: levels, treeView } = $derived(explorer);
  const topLevels = (count: number) => (count > 1 ? `Top ${count} levels` : 'Top level');

  function choose(change: RouteChange) {
    treeView.fit();
    session.change(change);
  }
</script>

<Menu class="small muted" aria-label="{levels ? topLevels(levels) : 'View'} of the tree">
  {#snippet trigger()}{levels ? topLevels(levels) : 'View'}<ChevronDown />{/snippet}
  <div class="fields">
    <Select
      label="Levels"
      options={[
        ['', 'All'],
        ...range(1, explorer.maxCollapseDepth + 1).map(
          (count) => [String(count), topLevels(count)] as const,
        ),
      ]}
      value={String(levels ?? '')}
      onchange={(count) => choose({ levels: Number(count) || undefined })}
    />
    {#if !levels}
      <Select
        label="Scale"
        options={[
          ['on', 'Lens on this step'],
          ['off', 'Linear: width is steps'],
        ]}
        value={explorer.options().lens}
        onchange={(lens) => choose({ lens })}
      />
    {/if}
  </div>
  {#if !explorer.quiz}
    <label>
      <input type="checkbox" bind:checked={settings.showGhost} />{PICTURE_COMMANDS.unexplored.label}
    </label>
  {/if}
  <div class="row">
    <CommandButton command={PICTURE_COMMANDS.zoomIn} icon={ZoomIn} class="outlined">
      Zoom in
    </CommandButton>
    <CommandButton command={PICTURE_COMMANDS.zoomOut} icon={ZoomOut} class="outlined">
      Zoom out
    </CommandButton>
  </div>
</Menu>
