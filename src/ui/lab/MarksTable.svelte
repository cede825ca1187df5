<script lang="ts">
  import type { Marking } from '../../app/lab/marking.svelte.ts';
  import type { Submission } from '../../lab/files.ts';
  import { whole } from '../../notation/numbers.ts';
  import DownloadMarks from '../controls/DownloadMarks.svelte';
  import JobProgress from '../controls/JobProgress.svelte';
  import VerdictName from './VerdictName.svelte';

  const VERDICTS = ['right', 'partial', 'wrong', 'failed'] as const;
  const COUNTS = ['n', 'valid', 'invalid', 'repeated', 'missing'] as const;

  const { marking, onopen }: { marking: Marking; onopen: (file: Submission) => void } = $props();
  const { files, rows, job, pythonLoaded } = $derived(marking);
</script>

<section class="card pane" aria-label="Verdict">
  <div class="row head">
    <h2>{rows.length < files.length ? `${rows.length} of ` : ''}{files.length} files marked</h2>
    {#each VERDICTS as verdict (verdict)}
      {const count = $derived(rows.filter((row) => row.verdict === verdict).length)}
      {#if count}<VerdictName {verdict} name="{count} {verdict}" />{/if}
    {/each}
    <JobProgress
      {job}
      fraction={rows.length / files.length}
      detail={pythonLoaded === undefined ? undefined : 'loading Python'}
    />
    <DownloadMarks {rows} total={files.length} />
  </div>
  <div class="marks">
    <table>
      <thead>
        <tr>
          <th scope="col">file</th>
          <th scope="col">verdict</th>
          {#each COUNTS as name (name)}<th scope="col" class="count">{name}</th>{/each}
          <th scope="col">message</th>
        </tr>
      </thead>
      <tbody>
        {#each files as file, index (index)}
          {const row = $derived(rows[index])}
          <tr>
            <th scope="row"><button onclick={() => onopen(file)}>{file.name}</button></th>
            {#if row}
              <td><VerdictName verdict={row.verdict} /></td>
              {#each COUNTS as name (name)}
                <td class="count">{row[name] === null ? '–' : whole(row[name])}</td>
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
