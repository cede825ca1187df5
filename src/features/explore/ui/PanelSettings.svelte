<script lang="ts">
  import { getSession, getTheme } from '../../../shell/page/context.ts';
  import { PANEL_SIZE_RANGE, type PanelSizeKey } from '../../../shell/storage/settings.ts';
  import type { ExploreModel } from '../explore-model.ts';
  import { listPanels } from '../link.ts';
  import PanelChoice from './PanelChoice.svelte';

  const { model }: { model: ExploreModel } = $props();
  const session = getSession();
  const { settings } = session;
  const theme = getTheme();
  const id = $props.id();

  const sliders = $derived<[PanelSizeKey, string][]>([
    ['boardShare', `${session.presenter.stateName} width`],
    ['treeShare', 'Tree height'],
    ['codeShare', 'Code width'],
  ]);
</script>

<PanelChoice panels={listPanels(model.route)} onchange={(panels) => session.change({ panels })} />

{#if theme.isLargeScreen}
  <div class="fields">
    {#each sliders as [setting, label] (setting)}
      <label for="{id}-{setting}">{label}</label>
      <input
        id="{id}-{setting}"
        type="range"
        min={PANEL_SIZE_RANGE[0]}
        max={PANEL_SIZE_RANGE[1]}
        step="0.01"
        value={settings[setting]}
        oninput={({ currentTarget }) => (settings[setting] = currentTarget.valueAsNumber)}
      />
    {/each}
  </div>
{/if}
