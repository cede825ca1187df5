<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import Printer from '@lucide/svelte/icons/printer';
  import { formatInteger } from '../../../core/text/format.ts';
  import { parseDigits, readInteger } from '../../../core/text/read-integer.ts';
  import { resultOrError, UserError } from '../../../core/user-error.ts';
  import type { QueensRun } from '../../../problems/queens/run.ts';
  import { MAX_VARIANTS, createVariants } from '../../../problems/queens/variants.ts';
  import { ignoreSecondClick } from '../../../shell/page/clicks.ts';
  import { getSession } from '../../../shell/page/context.ts';
  import { download } from '../../../shell/page/download.ts';
  import { ShareState } from '../share-state.svelte.ts';
  import { MAX_SHEET_STEPS, renderSheets } from '../worksheet/sheets.ts';
  import Segmented from '../../../shell/controls/Segmented.svelte';

  /** This many steps fill one page of the table. */
  const DEFAULT_STEPS = MAX_SHEET_STEPS / 2;

  const { run }: { run: QueensRun } = $props();
  const session = getSession();
  const shareState = session.service(ShareState);
  const typed = $derived(shareState.getSheet(session.current));
  const lastStep = $derived(run.total ?? Math.max(1, run.lastKnownStep));
  const firstText = $derived(typed.firstText ?? '1');
  const defaultLast = $derived(
    Math.min((parseDigits(firstText) || 1) + DEFAULT_STEPS - 1, lastStep),
  );
  const lastText = $derived(typed.lastText ?? String(defaultLast));
  const countText = $derived(typed.countText ?? '1');
  let part = $state<'worksheet' | 'key'>('worksheet');
  let preview = $state<HTMLIFrameElement>();

  function createHtml(): string {
    if (!run.lastKnownStep) throw new UserError('This search has no step to write down yet.');
    const first = readInteger(firstText, 'The first step', 1, lastStep);
    const span = {
      from: first - 1,
      to: readInteger(lastText, 'The last step', first, lastStep),
    };
    if (span.to - span.from > MAX_SHEET_STEPS)
      throw new UserError(
        `A worksheet is limited to ${MAX_SHEET_STEPS} steps, and this is ${formatInteger(span.to - span.from)}.`,
      );
    const count = readInteger(countText, 'The number of variants', 1, MAX_VARIANTS);
    const traces = count > 1 ? createVariants(run.search, span, count) : [run.trace];
    return renderSheets(traces, span, session.notation, part === 'key');
  }

  const html = $derived(resultOrError(createHtml));
</script>

{#snippet field(label: string, name: keyof typeof typed, value: string)}
  <label>
    {label}
    <input
      inputmode="numeric"
      {value}
      onchange={({ currentTarget }) =>
        shareState.changeSheet(session.current, { [name]: currentTarget.value })}
    />
  </label>
{/snippet}

<p>
  A tree to draw and a trace to write, with the key as a file of its own. Each variant has a few
  blocked squares, and so other answers.
</p>
<div class="row">
  {@render field('First step', 'firstText', firstText)}
  {@render field('Last step', 'lastText', lastText)}
  {@render field('Variants', 'countText', countText)}
</div>
{#if html instanceof UserError}
  <p role="alert">{html.message}</p>
{:else}
  <iframe bind:this={preview} title="Worksheet preview" srcdoc={html}></iframe>
  <div class="row">
    <Segmented
      label="Which file"
      options={{ worksheet: 'For the students', key: 'Answer key' }}
      value={part}
      onchange={(chosen) => (part = chosen)}
    />
    <button class="primary push" onclick={() => preview!.contentWindow!.print()}>
      <Printer />Print
    </button>
    <button
      class="outlined"
      onclick={ignoreSecondClick(() => download(`queenscope-${part}.html`, html))}
    >
      <Download />Download
    </button>
  </div>
{/if}

<style>
  input {
    width: 5.5rem;
  }

  iframe {
    width: 100%;
    height: min(24rem, 50vh);
    border: 1px solid var(--line);
    border-radius: var(--radius);
    color-scheme: light;
  }
</style>
