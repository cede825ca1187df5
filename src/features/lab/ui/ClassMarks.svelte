<script lang="ts">
  import type { ClassMarker } from '../marking.svelte.ts';
  import {
    hasCounts,
    NOT_MARKED,
    createUnsureMarks,
    VERDICTS,
    type Marks,
  } from '../../grading/marks.ts';
  import { plural, formatInteger } from '../../../core/text/format.ts';
  import MarksTable from '../../grading/ui/MarksTable.svelte';
  import VerdictName from './VerdictName.svelte';

  const COUNTS = ['n', 'valid', 'invalid', 'repeated', 'missing'] as const;
  const COLUMNS = [
    { name: 'file' },
    { name: 'verdict' },
    ...COUNTS.map((name) => ({ name, class: 'count detail' })),
    { name: 'message' },
  ];

  const { marking, onopen }: { marking: ClassMarker; onopen: (index: number) => void } = $props();
  const { rows, unmarked } = $derived(marking);
  const csvRows = $derived(
    rows.map(({ file, marks }) => ({ file, ...(marks ?? createUnsureMarks(NOT_MARKED)) })),
  );

  /** A count of 0 is shown as a dash if nothing could be counted. */
  function formatCount(marks: Marks, name: (typeof COUNTS)[number]): string {
    const count = marks[name];
    return count !== null && (count || hasCounts(marks)) ? formatInteger(count) : '–';
  }
</script>

<section class="card pane" aria-label="Verdict">
  <MarksTable grader={marking} columns={COLUMNS} {rows} {csvRows}>
    {#snippet summary()}
      <h2>
        {unmarked
          ? `Marked ${rows.length - unmarked} of ${rows.length}`
          : `${plural(rows.length, 'file')} marked`}
      </h2>
      {#each VERDICTS as verdict (verdict)}
        {const count = $derived(rows.filter(({ marks }) => marks?.verdict === verdict).length)}
        {#if count}<VerdictName {verdict} name="{count} {verdict}" />{/if}
      {/each}
    {/snippet}
    {#snippet row({ file, marks }, index)}
      <tr>
        <th scope="row"><button onclick={() => onopen(index)}>{file}</button></th>
        {#if marks}
          <td><VerdictName verdict={marks.verdict} /></td>
          {#each COUNTS as name (name)}
            <td class="count detail">{formatCount(marks, name)}</td>
          {/each}
          <td class="message">{marks.message}</td>
        {:else}
          <td class="muted" colspan={COUNTS.length + 2}>not marked yet</td>
        {/if}
      </tr>
    {/snippet}
  </MarksTable>
</section>

<style>
  h2 {
    font-size: var(--large);
  }
</style>
