<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import { strToU8, zipSync } from 'fflate';
  import { toSvg } from '../../../core/figures/svg.ts';
  import { Job, yieldToPage } from '../../../core/playback/job.svelte.ts';
  import { plural } from '../../../core/text/format.ts';
  import type { Span } from '../../../core/tree/viewport.ts';
  import { UserError } from '../../../core/user-error.ts';
  import JobProgress from '../../../shell/controls/JobProgress.svelte';
  import Segmented from '../../../shell/controls/Segmented.svelte';
  import { ignoreSecondClick } from '../../../shell/page/clicks.ts';
  import { getSession } from '../../../shell/page/context.ts';
  import { download } from '../../../shell/page/download.ts';
  import {
    FIGURE_FORMATS,
    writeFigure,
    type FigureFormat,
  } from '../../../shell/page/save-figure.ts';
  import type { ExploreModel } from '../../explore/explore-model.ts';
  import { createAnimation, type SlideSubject } from '../gif-frames.ts';
  import { StepRange } from '../step-range.svelte.ts';

  const DEFAULT_STEPS = 9;

  const { model }: { model: ExploreModel } = $props();
  const session = getSession();
  const explorer = $derived(model.explorer!);
  const names = $derived({
    board: explorer.presenter.stateName,
    view: explorer.isLocal ? 'Conflicts' : 'Tree',
    ...(!explorer.isLocal && { stack: 'Stack' }),
    code: 'Code',
  } as Record<SlideSubject, string>);
  let subjects = $state<SlideSubject[]>(['board']);
  let format = $state<FigureFormat>('png');
  const steps = new StepRange(() => explorer, DEFAULT_STEPS, 'A series');
  const { span } = $derived(steps);
  let job = $state.raw<Job>();
  let progress = $state(0);

  const animate = (range: Span, shown: SlideSubject[]) =>
    createAnimation(explorer, { ...session.settings, language: model.language }, range, shown);

  /** The files count from 1, and have leading zeros so that they sort in order. */
  function saveSeries({ from, to }: Span): void {
    const [shown, ending] = [[...subjects], format];
    const frameAt = animate({ from, to }, shown);
    const files: Record<string, Uint8Array> = {};
    const captions: string[] = [];
    job?.stop();
    job = new Job('Drawing', async (signal) => {
      for (let step = from + captions.length; step <= to; step++) {
        progress = (step - from) / (to - from + 1);
        await yieldToPage();
        signal.throwIfAborted();
        const { pictures, caption } = frameAt(step);
        const number = String(step - from + 1).padStart(String(to - from + 1).length, '0');
        for (const [at, picture] of pictures.entries()) {
          const contents = new Blob([await writeFigure(picture, ending)]);
          files[`${names[shown[at]].toLowerCase()}-${number}.${ending}`] = new Uint8Array(
            await contents.arrayBuffer(),
          );
        }
        captions.push(`${number}. ${caption}\n`);
      }
      const zip = zipSync(
        { ...files, 'captions.txt': strToU8(captions.join('')) },
        { level: ending === 'png' ? 0 : 6 },
      );
      download(`queenscope-steps-${from}-${to}.zip`, zip as Uint8Array<ArrayBuffer>);
    });
    void job.start();
  }

  $effect(() => () => job?.stop());
</script>

<p>A numbered picture for each step, all of one size, in a zip file with their sentences.</p>
<div class="row">
  <label>First step <input inputmode="numeric" bind:value={steps.fromText} /></label>
  <label>Last step <input inputmode="numeric" bind:value={steps.toText} /></label>
  <Segmented
    label="Format"
    options={FIGURE_FORMATS}
    value={format}
    onchange={(chosen) => (format = chosen)}
  />
</div>
<div class="row" role="group" aria-label="Pictures">
  {#each Object.entries(names) as [subject, name] (subject)}
    <label><input type="checkbox" value={subject} bind:group={subjects} />{name}</label>
  {/each}
</div>
{#if span instanceof UserError}
  <p role="alert">{span.message}</p>
{:else}
  <div class="preview">
    {#each animate({ from: span.from, to: span.from }, subjects)(span.from).pictures as picture (picture.title)}
      <img src="data:image/svg+xml,{encodeURIComponent(toSvg(picture))}" alt={picture.title} />
    {/each}
  </div>
  <div class="row">
    <button
      class="primary"
      disabled={!subjects.length}
      onclick={ignoreSecondClick(() => saveSeries(span))}
    >
      <Download />Download {plural((span.to - span.from + 1) * subjects.length, 'picture')}
    </button>
    {#if job}<JobProgress {job} fraction={progress} />{/if}
    {#if job?.failure}<p role="alert">{job.failure.message}</p>{/if}
  </div>
{/if}

<style>
  input[inputmode] {
    width: 6rem;
  }

  .preview {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(15rem, 100%), 1fr));
    gap: 0.4rem;
  }

  img {
    width: 100%;
    height: min(9rem, 20vh);
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: white;
    object-fit: contain;
  }
</style>
