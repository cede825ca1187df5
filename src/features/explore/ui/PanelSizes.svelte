<!-- Sliders that do what the splitters do, for those who use a keyboard. -->
<script lang="ts">
  import { getSession, getTheme } from '../../../shell/page/context.ts';
  import { PANEL_SIZE_RANGE, type PanelSizeKey } from '../../../shell/storage/settings.ts';

  const { sliders }: { sliders: [setting: PanelSizeKey, label: string][] } = $props();
  const { settings } = getSession();
  const theme = getTheme();
  const id = $props.id();
</script>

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
