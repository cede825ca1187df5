<script lang="ts">
  import { COMMANDS } from '../commands.ts';
  import { panelsOf } from '../routing/route.ts';
  import { SHARE_RANGE, type PanelShare } from '../storage/settings.ts';
  import type { Conventions } from '../../problems/queens/notation.ts';
  import Select from '../controls/Select.svelte';
  import { getTheme, getSession } from '../page/context.ts';
  import EraseWork from '../controls/EraseWork.svelte';
  import PanelChoice from '../../features/explore/ui/PanelChoice.svelte';

  const session = getSession();
  const { route, settings } = $derived(session);

  const theme = getTheme();
  const id = $props.id();

  const SHARES: [PanelShare, string][] = [
    ['boardShare', 'Board width'],
    ['treeShare', 'Tree height'],
    ['codeShare', 'Code width'],
  ];
  const RESTARTED =
    'The queens and blocks kept their squares, so this is another search. Back returns to the last one.';

  function turnBoard(change: Partial<Conventions>) {
    const { explorer } = session;
    session.change(change);
    if (session.explorer !== explorer) session.notice = { text: RESTARTED, isNote: true };
  }
</script>

{#if route.view === 'explore'}
  <PanelChoice panels={panelsOf(route)} onchange={(panels) => session.change({ panels })} />
{/if}
<fieldset>
  <legend>Your course’s conventions <span class="muted">(kept in links)</span></legend>
  <div class="fields">
    <Select
      label="Numbering"
      options={[
        ['0', 'From 0'],
        ['1', 'From 1'],
        ['chess', 'Chess notation'],
      ]}
      value={route.numbering}
      onchange={(numbering) => session.change({ numbering })}
    />
    <Select
      label="First row"
      options={[
        ['top', 'At the top'],
        ['bottom', 'At the bottom'],
      ]}
      value={route.origin}
      onchange={(origin) => turnBoard({ origin })}
    />
    <Select
      label="Fill"
      options={[
        ['rows', 'By rows'],
        ['columns', 'By columns'],
      ]}
      value={route.fill}
      onchange={(fill) => turnBoard({ fill })}
    />
  </div>
</fieldset>
<fieldset>
  <legend>On this device</legend>
  <div class="fields">
    <Select
      label="Theme"
      options={[
        ['system', 'As the system'],
        ['light', 'Light'],
        ['dark', 'Dark'],
      ]}
      value={settings.theme}
      onchange={(theme) => (settings.theme = theme)}
    />
    {#each route.view === 'explore' && theme.roomy ? SHARES : [] as [share, label] (share)}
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
  <div>
    <label>
      <input type="checkbox" bind:checked={settings.showAttacks} />{COMMANDS.attacks.label}
    </label>
  </div>
  {#if route.view === 'compare'}
    <div>
      <label>
        <input type="checkbox" bind:checked={settings.showGhost} />{COMMANDS.ghost.label}
      </label>
    </div>
  {/if}
  <div>
    <label>
      <input type="checkbox" bind:checked={settings.letterKeys} />Single-character shortcuts
    </label>
  </div>
  <div><EraseWork /></div>
</fieldset>

<style>
  .fields {
    margin: 0.35rem 0;
  }

  span {
    font-weight: 400;
  }
</style>
