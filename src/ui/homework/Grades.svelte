<script lang="ts">
  import { mean } from 'd3-array';
  import type { Gradebook } from '../../app/homework/gradebook.svelte.ts';
  import { linkTo } from '../../io/links/link.ts';
  import { submissionsIn, type Submission } from '../../lab/files.ts';
  import { plural } from '../../notation/numbers.ts';
  import { Refusal } from '../../puzzle/refusal.ts';
  import DownloadMarks from '../controls/DownloadMarks.svelte';
  import JobProgress from '../controls/JobProgress.svelte';
  import OpenFiles from '../controls/OpenFiles.svelte';
  import { urlOf } from '../page/address-bar.svelte.ts';
  import { getSession } from '../page/context.ts';

  const { gradebook }: { gradebook: Gradebook } = $props();
  const session = getSession();
  const { results, scores, grades, job, pythonLoaded } = $derived(gradebook);
  const average = $derived(mean(grades, ({ score }) => score));
  let pasted = $state('');

  /** Says whether they were taken. */
  async function add(files: Submission[] | Promise<Submission[]>): Promise<boolean> {
    session.notice = undefined;
    try {
      await gradebook.add(await files);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      session.notice = { text: error.message };
    }
    return !session.notice;
  }

  async function addPasted() {
    const text = pasted;
    if (text.trim() && (await add([{ name: 'pasted', text: async () => text }]))) pasted = '';
  }
</script>

<section class="card pane" aria-label="Mark results">
  <div class="column head">
    <h2>Mark results</h2>
    <p>
      Open or drop the class’s files or a zip, or paste any text with their results in it. Each is
      marked from its answers. The marks are not kept after a reload.
    </p>
    <div class="row">
      <OpenFiles label="Open results" onopen={(files) => add(submissionsIn(files))} />
      <textarea
        aria-label="Pasted results"
        placeholder="Paste results here"
        rows="1"
        bind:value={pasted}></textarea>
      <button class="outlined" aria-disabled={!pasted.trim()} onclick={addPasted}>
        Mark these
      </button>
    </div>
    {#if results.length}
      <div class="row">
        <p role="status">
          <b>
            {grades.length < results.length ? `${grades.length} of ` : ''}{plural(
              results.length,
              'row',
            )}
          </b>{average === undefined ? '' : `, with a mean score of ${Math.round(average)}`}
        </p>
        <JobProgress
          {job}
          fraction={grades.length / results.length}
          detail={pythonLoaded === undefined ? undefined : 'loading Python'}
        />
        <DownloadMarks rows={grades} total={results.length} />
        <button class="outlined" onclick={() => gradebook.clear()}>Clear</button>
      </div>
    {/if}
  </div>
  {#if grades.length}
    <!-- What scrolls must be reachable by keyboard. -->
    <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
    <div class="marks" role="group" aria-label="Marks" tabindex="0">
      <table>
        <thead>
          <tr>
            <th scope="col">name</th>
            <th scope="col" class="count">score</th>
            <th scope="col">message</th>
          </tr>
        </thead>
        <tbody>
          {#each grades as { name, score, message, file }, at (at)}
            <tr>
              <th scope="row">
                {#if scores[at].link}<a
                    class="button"
                    href={urlOf(linkTo(scores[at].link, session.link))}
                    target="_blank"
                  >
                    {name}
                  </a>{:else}{name || file}{/if}
              </th>
              <td class={['count', { full: score === 100 }]}>{score ?? '–'}</td>
              <td class="message">{message}</td>
            </tr>
          {/each}
        </tbody>
      </table>
    </div>
  {/if}
</section>

<style>
  .head {
    padding: 0.6rem 0.85rem 0.75rem;
  }

  h2 {
    font-size: var(--large);
  }

  textarea {
    flex: 1 1 12rem;
    padding-block: 0.35rem;
  }

  .full {
    color: var(--solution);
    font-weight: 600;
  }
</style>
