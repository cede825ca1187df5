<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import type { Marking } from '../../app/lab/marking.svelte.ts';
  import type { Submission } from '../../lab/files.ts';
  import { marksCsv } from '../../lab/marks.ts';
  import { whole } from '../../notation/numbers.ts';
  import JobProgress from '../controls/JobProgress.svelte';
  import { getSession } from '../page/context.ts';
  import { download } from '../page/download.ts';
  import VerdictName from './VerdictName.svelte';

  const VERDICTS = ['right', 'partial', 'wrong', 'failed'] as const;
  const COUNTS = ['n', 'valid', 'invalid', 'repeated', 'missing'] as const;

  const { marking, onopen }: { marking: Marking; onopen: (file: Submission) => void } = $props();
  const session = getSession();
  const { files, rows, job, pythonLoaded } = $derived(marking);

  function save() {
    const isWhole = rows.length === files.length;
    download(`queenscope-marks${isWhole ? '' : '-unfinished'}.csv`, marksCsv(rows));
    if (isWhole) return;
    const text = `That file is unfinished: it has ${rows.length} of the ${files.length} files. Download it again once they are marked.`;
    session.notice = { text, isNote: true };
  }
</script>

<section class="card" aria-label="Verdict">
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
    <button class="outlined push" onclick={save}><Download />Download marks</button>
  </div>
  <div class="scroller">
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
  section {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 0;
  }

  .head {
    gap: 0.35rem 1rem;
    padding: 0.5rem 0.75rem;
  }

  h2 {
    font-size: var(--large);
  }

  .scroller {
    overflow: auto;
  }

  table {
    width: 100%;
    border-collapse: collapse;
  }

  th,
  td {
    padding: 0.2rem 0.6rem;
    border-top: 1px solid var(--line);
    text-align: left;
  }

  thead th {
    position: sticky;
    top: 0;
    background: var(--panel);
    color: var(--muted);
    font-size: var(--small);
  }

  .count {
    text-align: right;
  }

  .message {
    width: 100%;
    min-width: 20rem;
    overflow-wrap: anywhere;
  }

  th button {
    justify-content: start;
    width: max-content;
    max-width: 18rem;
    margin-left: -0.3rem;
    color: var(--placed);
    text-align: left;
    text-decoration: underline;
    white-space: normal;
    overflow-wrap: anywhere;
  }
</style>
