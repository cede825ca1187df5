<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import type { Gallery } from '../../app/solutions/gallery.svelte.ts';
  import { MAX_EXPORTED } from '../../app/solutions/solution-export.svelte.ts';
  import { SOLUTION_FORMATS, type SolutionFormat } from '../../io/solution-formats.ts';
  import { whole } from '../../notation/numbers.ts';
  import CopyButton from '../controls/CopyButton.svelte';
  import JobProgress from '../controls/JobProgress.svelte';
  import Panel from '../controls/Panel.svelte';
  import Select from '../controls/Select.svelte';
  import { onceOnDoubleClick } from '../page/clicks.ts';
  import { getSession } from '../page/context.ts';
  import { download } from '../page/download.ts';

  const NAMES: Record<SolutionFormat, string> = {
    board: 'Boards',
    matrix: 'Matrices of 0 and 1',
    list: 'Lists of columns',
    json: 'JSON',
  };

  const { gallery }: { gallery: Gallery } = $props();
  const session = getSession();
  let format = $state<SolutionFormat>('board');

  const write = () => gallery.exportAs(format, session.notation.conventions);

  async function save() {
    const name = `queens-${gallery.run.search.n}.${format === 'json' ? 'json' : 'txt'}`;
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
    <fieldset class="row" disabled={gallery.isExporting}>
      <CopyButton label="Copy" text={async () => (await write()).text()} />
      <button class="outlined" onclick={onceOnDoubleClick(save)}><Download />Download</button>
    </fieldset>
    {#if gallery.export}<JobProgress job={gallery.export.job} />{/if}
    {#if gallery.count > MAX_EXPORTED}<p class="muted small">
        Limited to the first {whole(MAX_EXPORTED)} solutions.
      </p>{/if}
  </div>
</Panel>

<style>
  .column {
    padding: 0 0.75rem 0.75rem;
  }
</style>
