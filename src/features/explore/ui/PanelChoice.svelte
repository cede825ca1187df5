<script lang="ts">
  import { capitalise } from '../../../core/text/format.ts';
  import { getSession } from '../../../shell/page/context.ts';
  import { PANELS, type Panel } from '../link.ts';

  const { panels, onchange }: { panels: readonly Panel[]; onchange: (panels: Panel[]) => void } =
    $props();
  const session = getSession();
  const names = $derived<Partial<Record<Panel, string>>>({
    board: session.presenter.stateName,
    found: 'Solutions so far',
  });

  const toggle = (toggled: Panel) =>
    onchange(
      PANELS.filter((panel) =>
        panel === toggled ? !panels.includes(panel) : panels.includes(panel),
      ),
    );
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
        {names[panel] ?? capitalise(panel)}
      </label>
    {/each}
  </div>
</fieldset>
