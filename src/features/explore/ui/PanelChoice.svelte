<script lang="ts">
  import { PANELS, type Panel } from '../../../shell/routing/route.ts';
  import { capitalise } from '../../../core/text/format.ts';

  const { panels, onchange }: { panels: readonly Panel[]; onchange: (panels: Panel[]) => void } =
    $props();
  const toggle = (toggled: Panel) =>
    onchange(PANELS.filter((panel) => panels.includes(panel) !== (panel === toggled)));
</script>

<fieldset>
  <legend>Panels</legend>
  <div class="row">
    {#each PANELS as panel (panel)}
      {const checked = $derived(panels.includes(panel))}
      <label>
        <input
          type="checkbox"
          {checked}
          disabled={checked && panels.length === 1}
          onchange={() => toggle(panel)}
        />
        {panel === 'found' ? 'Solutions so far' : capitalise(panel)}
      </label>
    {/each}
  </div>
</fieldset>
