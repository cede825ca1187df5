<script lang="ts">
  import { getSession, getTheme } from '../../../shell/page/context.ts';
  import { SHARE_RANGE, type PanelShare } from '../../../shell/storage/settings.ts';
  import type { ExploreModel } from '../explore-model.ts';
  import { panelsOf } from '../link.ts';
  import PanelChoice from './PanelChoice.svelte';

  const { model }: { model: ExploreModel } = $props();
  const session = getSession();
  const { settings } = session;
  const theme = getTheme();
  const id = $props.id();

  const sliders = $derived<[PanelShare, string][]>([
    ['boardShare', `${session.presenter.stateName} width`],
    ['treeShare', 'Tree height'],
    ['codeShare', 'Code width'],
  ]);
</script>

<PanelChoice panels={panelsOf(model.route)} onchange={(panels) => session.change({ panels })} />

{#if theme.roomy}
  <div class="fields">
    {#each sliders as [share, label] (share)}
      <label for="{id}-{share}">{label}</label>
      <input
        id="{id}-{share}"
        type="range"
        min={SHARE_RANGE[0]}
        max={SHARE_RANGE[1]}
        step="0.01"
        value={settings[share]}
        oninput={({ currentTarget }) => (settings[share] = currentTarget.valueAsNumber)}
      />
    {/each}
  </div>
{/if}
