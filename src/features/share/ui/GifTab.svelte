<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import type { Explorer } from '../../explore/explorer.svelte.ts';
  import { createAnimation, MAX_FRAMES } from '../gif-frames.ts';
  import { StepRange } from '../step-range.svelte.ts';
  import { Job, yieldToPage } from '../../../core/playback/job.svelte.ts';
  import { UserError } from '../../../core/user-error.ts';
  import type { Span } from '../../../core/tree/viewport.ts';
  import JobProgress from '../../../shell/controls/JobProgress.svelte';
  import Select from '../../../shell/controls/Select.svelte';
  import { ignoreSecondClick } from '../../../shell/page/clicks.ts';
  import { getSession } from '../../../shell/page/context.ts';
  import { download } from '../../../shell/page/download.ts';
  import { Gif } from './gif.ts';
  import GifPreview from './GifPreview.svelte';

  const DEFAULT_STEPS = 40;
  /** The last frame is held this long, so that the loop's end can be seen. */
  const LAST_FRAME_SECONDS = 2.5;
  /** These are in steps a second. None is fast enough to make a highlight flash. */
  const RATES = ['0.5', '1', '2', '3'];

  const { explorer }: { explorer: Explorer } = $props();
  const session = getSession();
  const steps = new StepRange(() => explorer, DEFAULT_STEPS, 'A GIF');
  const { span } = $derived(steps);
  let rate = $state('1');
  let job = $state.raw<Job>();
  let progress = $state(0);

  function saveGif({ from, to }: Span) {
    const [gif, seconds] = [new Gif(), 1 / Number(rate)];
    const frameAt = createAnimation(explorer, session.settings, { from, to });
    let step = from;
    job?.stop();
    job = new Job('Drawing', async (signal) => {
      for (; step <= to; step++) {
        progress = (step - from) / (to - from + 1);
        await yieldToPage();
        signal.throwIfAborted();
        gif.add(frameAt(step), step < to ? seconds : LAST_FRAME_SECONDS);
      }
      download(`queenscope-steps-${from}-${to}.gif`, gif.finish());
    });
    void job.start();
  }

  $effect(() => () => job?.stop());
</script>

<p>
  The {explorer.presenter.stateName.toLowerCase()}, the tree and the sentence as they are on screen,
  with a frame for each step. It is limited to {MAX_FRAMES} steps. Keep this open until it is drawn.
</p>
<div class="row">
  <label>First step <input inputmode="numeric" bind:value={steps.fromText} /></label>
  <label>Last step <input inputmode="numeric" bind:value={steps.toText} /></label>
  <span class="row">
    <Select
      label="Steps a second"
      options={RATES.map((each) => [each, each] as const)}
      value={rate}
      onchange={(chosen) => (rate = chosen)}
    />
  </span>
</div>
{#if !(span instanceof UserError)}
  <GifPreview {span} frameAt={createAnimation(explorer, session.settings, span)} />
{/if}
<div class="row">
  {#if span instanceof UserError}
    <p role="alert">{span.message}</p>
  {:else}
    <button class="primary" onclick={ignoreSecondClick(() => saveGif(span))}>
      <Download />Download GIF
    </button>
  {/if}
  {#if job}<JobProgress {job} fraction={progress} />{/if}
  {#if job?.failure}<p role="alert">{job.failure.message}</p>{/if}
</div>

<style>
  input {
    width: 7.5rem;
  }
</style>
