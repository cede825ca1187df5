<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import { SOLUTION_FORMATS, type SolutionFormat } from '../../formats/solution-formats.ts';
  import { whole } from '../../notation/numbers.ts';
  import { MAX_EXPORTED, type Gallery } from '../../player/gallery.svelte.ts';
  import CopyButton from '../controls/CopyButton.svelte';
  import Panel from '../controls/Panel.svelte';
  import Select from '../controls/Select.svelte';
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
  let busy = $state(false);

  async function text() {
    busy = true;
    return gallery.text(format, session.notation.conventions).finally(() => (busy = false));
  }

  async function save() {
    const name = `queens-${gallery.run.search.n}.${format === 'json' ? 'json' : 'txt'}`;
    await text().then(
      (content) => download(name, content),
      ({ message }) => (session.notice = { text: message, action: { label: 'Retry', run: save } }),
    );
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
    <div class="row">
      <CopyButton label="Copy" {text} />
      <button class="outlined" onclick={save}><Download />Download</button>
      {#if busy}<progress aria-label="Writing"></progress>{/if}
    </div>
    <p class="muted small">
      Limited to the first {whole(MAX_EXPORTED)} solutions.
    </p>
  </div>
</Panel>

<style>
  .column {
    padding: 0 0.75rem 0.75rem;
  }
</style>
