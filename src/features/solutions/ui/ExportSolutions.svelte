<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import type { SolutionList } from '../gallery.svelte.ts';
  import { MAX_EXPORTED } from '../solution-export.svelte.ts';
  import {
    SOLUTION_FORMATS,
    type SolutionFormat,
  } from '../../../problems/queens/solution-formats.ts';
  import { formatInteger } from '../../../core/text/format.ts';
  import CopyButton from '../../../shell/controls/CopyButton.svelte';
  import JobProgress from '../../../shell/controls/JobProgress.svelte';
  import Panel from '../../../shell/controls/Panel.svelte';
  import Select from '../../../shell/controls/Select.svelte';
  import { onceOnDoubleClick } from '../../../shell/page/clicks.ts';
  import { getSession } from '../../../shell/page/context.ts';
  import { download } from '../../../shell/page/download.ts';

  const NAMES: Record<SolutionFormat, string> = {
    board: 'Boards',
    matrix: 'Matrices of 0 and 1',
    list: 'Lists of columns',
    json: 'JSON',
  };

  const { list }: { list: SolutionList } = $props();
  const session = getSession();
  let format = $state<SolutionFormat>('board');

  const write = () => list.exportAs(format, session.notation.conventions);

  async function save() {
    const name = `queens-${list.run.search.n}.${format === 'json' ? 'json' : 'txt'}`;
    download(name, await write());
  }
</script>

<Panel title="Take them with you">
  <div class="column">
    <div class="row">
      <Select
        bare
        label="Format"
        options={SOLUTION_FORMATS.map((id) => [id, NAMES[id]] as const)}
        value={format}
        onchange={(chosen) => (format = chosen)}
      />
    </div>
    <fieldset class="row" disabled={list.isExporting}>
      <CopyButton label="Copy" text={async () => (await write()).text()} />
      <button class="outlined" onclick={onceOnDoubleClick(save)}><Download />Download</button>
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
