<script lang="ts">
  import type { Marking } from '../marking.svelte.ts';
  import { hasCounts, NOT_MARKED, unsureMarks, VERDICTS } from '../../grading/marks.ts';
  import { plural, formatInteger } from '../../../core/text/format.ts';
  import DownloadMarks from '../../grading/ui/DownloadMarks.svelte';
  import JobProgress from '../../../shell/controls/JobProgress.svelte';
  import VerdictName from './VerdictName.svelte';

  const COUNTS = ['n', 'valid', 'invalid', 'repeated', 'missing'] as const;

  const { marking, onopen }: { marking: Marking; onopen: (index: number) => void } = $props();
  const { rows, job, pythonLoaded, isDone } = $derived(marking);
  const marked = $derived(rows.flatMap(({ file, marks }) => (marks ? { file, ...marks } : [])));
</script>

<section class="card pane" aria-label="Verdict">
  <div class="row head">
    <h2>
      {isDone
        ? `${plural(rows.length, 'file')} marked`
        : `Marked ${marked.length} of ${rows.length}`}
    </h2>
    {#each VERDICTS as verdict (verdict)}
      {const count = $derived(marked.filter((row) => row.verdict === verdict).length)}
      {#if count}<VerdictName {verdict} name="{count} {verdict}" />{/if}
    {/each}
    <JobProgress
      {job}
      fraction={marked.length / rows.length}
      detail={pythonLoaded === undefined ? undefined : 'loading Python'}
    />
    <DownloadMarks
      rows={rows.map(({ file, marks }) => ({ file, ...(marks ?? unsureMarks(NOT_MARKED)) }))}
      unmarked={rows.length - marked.length}
      isStored={marking.tables.isStored}
    />
  </div>
  <div class="marks">
    <table>
      <thead>
        <tr>
          <th scope="col">file</th>
          <th scope="col">verdict</th>
          {#each COUNTS as name (name)}<th scope="col" class="count detail">{name}</th>{/each}
          <th scope="col">message</th>
        </tr>
      </thead>
      <tbody>
        {#each rows as { file, marks: row }, index (index)}
          <tr>
            <th scope="row"><button onclick={() => onopen(index)}>{file}</button></th>
            {#if row}
              <td><VerdictName verdict={row.verdict} /></td>
              {#each COUNTS as name (name)}
                <td class="count detail">
                  {row[name] === null || !(name === 'n' || row[name] || hasCounts(row))
                    ? '–'
                    : formatInteger(row[name])}
                </td>
              {/each}
              <td class="message">{row.message}</td>
            {:else}
              <td class="muted" colspan={COUNTS.length + 2}>not marked yet</td>
            {/if}
          </tr>
        {/each}
      </tbody>
    </table>
  </div>
</section>

<style>
  .head {
    gap: 0.35rem 1rem;
    padding: 0.5rem 0.75rem;
  }

  h2 {
    font-size: var(--large);
  }
</style>
