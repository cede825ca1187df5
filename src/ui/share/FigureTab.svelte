<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import type { Explorer } from '../../app/explore/explorer.svelte.ts';
  import { screenFigure } from '../../app/explore/screen-figure.ts';
  import type { Hand } from '../../app/hand/hand.svelte.ts';
  import { boardFigure } from '../../render/figures/board-figure.ts';
  import { toSvg } from '../../render/figures/svg.ts';
  import { describePuzzle } from '../../text/sentences.ts';
  import Segmented from '../controls/Segmented.svelte';
  import { getSession } from '../page/context.ts';
  import { saveFigure, type FigureFormat } from './save-figure.ts';

  const FORMATS: [FigureFormat, string][] = [
    ['svg', 'SVG'],
    ['png', 'PNG'],
    ['tex', 'TikZ'],
  ];

  const { activity }: { activity: Explorer | Hand } = $props();
  const session = getSession();
  const { notation, settings, drafts, explorer } = $derived(session);
  const subjects = $derived({
    board: 'Board',
    ...(explorer?.treeView.stage && { view: 'Tree as shown' }),
    ...(explorer && { tree: explorer.isLocal ? 'Conflicts' : 'Whole tree' }),
  });
  const subject = $derived(drafts.figureSubject in subjects ? drafts.figureSubject : 'board');

  const figure = $derived(
    activity.kind === 'hand'
      ? boardFigure(activity.marks, notation, describePuzzle(activity.puzzle))
      : screenFigure(subject, activity, notation, settings),
  );
</script>

{#if activity.kind === 'explore'}
  <Segmented
    label="Subject"
    options={subjects}
    value={subject}
    onchange={(chosen) => (drafts.figureSubject = chosen)}
  />
{/if}
<img src="data:image/svg+xml,{encodeURIComponent(toSvg(figure))}" alt={figure.title} />
<div class="row">
  {#each FORMATS as [format, name] (format)}
    <button
      class="outlined"
      aria-label="Download {name}"
      onclick={() => saveFigure(figure, subject === 'board' ? 'board' : 'tree', format)}
    >
      <Download />{name}
    </button>
  {/each}
  <p class="muted small push">In print colours.</p>
</div>

<style>
  img {
    width: 100%;
    height: min(22rem, 50vh);
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: #fff;
    object-fit: contain;
  }
</style>
