<!-- The open table of a batch grader, with its progress and its download button. -->
<script lang="ts" generics="Row">
  import Download from '@lucide/svelte/icons/download';
  import type { Snippet } from 'svelte';
  import { spreadsheetCsv } from '../../../core/text/csv.ts';
  import JobProgress from '../../../shell/controls/JobProgress.svelte';
  import { ignoreSecondClick } from '../../../shell/page/clicks.ts';
  import { getSession } from '../../../shell/page/context.ts';
  import { download } from '../../../shell/page/download.ts';
  import { describeLoading } from '../backend.ts';
  import type { BatchGrader } from '../batch/batch-grader.svelte.ts';

  interface Props {
    grader: Pick<BatchGrader<never>, 'job' | 'loading' | 'unmarked'> & {
      tables: { isStored: boolean };
    };
    columns: { name: string; class?: string }[];
    rows: readonly Row[];
    /** The same rows as they are downloaded. */
    csvRows: readonly object[];
    /** It renders the `tr` of one row. */
    row: Snippet<[Row, number]>;
    /** It comes first in the bar above the table. */
    summary: Snippet;
    /** It comes last in that bar. */
    actions?: Snippet;
  }

  const { grader, columns, rows, csvRows, row, summary, actions }: Props = $props();
  const { job, loading, unmarked } = $derived(grader);
  const session = getSession();

  function save() {
    download(`queenscope-marks${unmarked ? '-unfinished' : ''}.csv`, spreadsheetCsv(csvRows));
    if (!unmarked) return;
    const text = `That file is unfinished: ${unmarked} of its ${rows.length} rows have no marks yet. Download it again when marking is done.`;
    session.notice = { text, isNote: true };
  }
</script>

<div class="row bar">
  {@render summary()}
  <JobProgress
    {job}
    fraction={1 - unmarked / rows.length}
    detail={loading?.fraction === undefined ? undefined : describeLoading(loading)}
  />
  {#if !grader.tables.isStored}
    <b class="small">The browser cannot store these marks. Download them before you leave.</b>
  {/if}
  <button class="outlined push" onclick={ignoreSecondClick(save)}>
    <Download />Download marks
  </button>
  {@render actions?.()}
</div>
<!-- An element that scrolls must be reachable by keyboard. -->
<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<div class="marks" role="group" aria-label="Marks" tabindex="0">
  <table>
    <thead>
      <tr>
        {#each columns as column (column.name)}
          <th scope="col" class={column.class}>{column.name}</th>
        {/each}
      </tr>
    </thead>
    <tbody>
      {#each rows as item, index (index)}{@render row(item, index)}{/each}
    </tbody>
  </table>
</div>

<style>
  .bar {
    gap: 0.35rem 1rem;
    padding: 0.5rem 0.75rem;
  }
</style>
