<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import { spreadsheetCsv } from '../../../core/text/csv.ts';
  import { onceOnDoubleClick } from '../../../shell/page/clicks.ts';
  import { getSession } from '../../../shell/page/context.ts';
  import { download } from '../../../shell/page/download.ts';

  interface Props {
    rows: readonly object[];
    /** How many of the rows are not marked yet. */
    unmarked: number;
    /** False if the browser has not stored all the rows. */
    isStored: boolean;
  }

  const { rows, unmarked, isStored }: Props = $props();
  const session = getSession();

  function save() {
    const isWhole = !unmarked;
    download(`queenscope-marks${isWhole ? '' : '-unfinished'}.csv`, spreadsheetCsv(rows));
    if (isWhole) return;
    const text = `That file is unfinished: ${unmarked} of its ${rows.length} rows have no marks yet. Download it again once they have.`;
    session.notice = { text, isNote: true };
  }
</script>

{#if !isStored}
  <b class="small">The browser cannot store these marks. Download them before you leave.</b>
{/if}
<button class="outlined push" onclick={onceOnDoubleClick(save)}><Download />Download marks</button>
