<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import { formatInteger } from '../../../core/text/format.ts';
  import { ignoreSecondClick } from '../../../shell/page/clicks.ts';
  import { getSession } from '../../../shell/page/context.ts';
  import { download } from '../../../shell/page/download.ts';
  import { MAX_EXPORTED } from '../solution-export.svelte.ts';
  import type { SolutionList } from '../solution-list.svelte.ts';
  import CopyButton from '../../../shell/controls/CopyButton.svelte';
  import JobProgress from '../../../shell/controls/JobProgress.svelte';
  import Panel from '../../../shell/controls/Panel.svelte';
  import Select from '../../../shell/controls/Select.svelte';

  const { list }: { list: SolutionList } = $props();
  const session = getSession();
  const formats = $derived(session.presenter.solutionFormats);
  let chosen = $state('');
  const format = $derived(chosen in formats ? chosen : Object.keys(formats)[0]);

  const write = () => list.exportAs(formats[format]);

  async function save() {
    const { problem, n } = list.run.search;
    const name = `${problem}-${n}.${format === 'json' ? 'json' : 'txt'}`;
    download(name, await write());
  }
</script>

<Panel title="Export">
  <div class="column">
    <div class="row">
      <Select
        hideLabel
        label="Format"
        options={Object.entries(formats).map(([id, { name }]) => [id, name] as const)}
        value={format}
        onchange={(id) => (chosen = id)}
      />
    </div>
    <fieldset class="row" disabled={list.isExporting}>
      <CopyButton label="Copy" text={async () => (await write()).text()} />
      <button class="outlined" onclick={ignoreSecondClick(save)}><Download />Download</button>
    </fieldset>
    {#if list.export}<JobProgress job={list.export.job} />{/if}
    {#if list.count > MAX_EXPORTED}<p class="muted small">
        Limited to the first {formatInteger(MAX_EXPORTED)} solutions.
      </p>{/if}
  </div>
</Panel>

<style>
  .column {
    padding: 0 0.75rem 0.75rem;
  }
</style>
