<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import { safeCsv } from '../../io/csv.ts';
  import { onceOnDoubleClick } from '../page/clicks.ts';
  import { getSession } from '../page/context.ts';
  import { download } from '../page/download.ts';

  const { rows, total }: { rows: readonly object[]; total: number } = $props();
  const session = getSession();

  function save() {
    const isWhole = rows.length === total;
    download(`queenscope-marks${isWhole ? '' : '-unfinished'}.csv`, safeCsv(rows));
    if (isWhole) return;
    const text = `That file is unfinished: it has ${rows.length} of the ${total} rows. Download it again once they are marked.`;
    session.notice = { text, isNote: true };
  }
</script>

<button class="outlined push" onclick={onceOnDoubleClick(save)}><Download />Download marks</button>
