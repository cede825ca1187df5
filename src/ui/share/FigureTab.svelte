<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import type { Explorer } from '../../app/explore/explorer.svelte.ts';
  import { screenFigure } from '../../app/explore/screen-figure.ts';
  import type { Hand } from '../../app/hand/hand.svelte.ts';
  import { whole } from '../../notation/numbers.ts';
  import { orRefusal, Refusal } from '../../puzzle/refusal.ts';
  import { boardFigure } from '../../render/figures/board-figure.ts';
  import { toSvg } from '../../render/figures/svg.ts';
  import { MAX_FIGURE_NODES } from '../../render/figures/tree-figure.ts';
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
    ...(explorer && { tree: 'Whole tree', near: 'Around this step' }),
    ...(explorer?.treeView.camera.span && { part: 'Zoomed part' }),
  });
  const subject = $derived(drafts.figureSubject in subjects ? drafts.figureSubject : 'board');

  const figure = $derived(
    activity.kind === 'hand'
      ? boardFigure(activity.marks, notation, describePuzzle(activity.puzzle))
      : orRefusal(() => screenFigure(subject, activity, notation, settings)),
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
{#if figure instanceof Refusal}
  <p role="alert">
    {figure.message} Choose “{subjects.near}”, or zoom the tree in before you share it.
  </p>
{:else}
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
    <p class="muted small push">
      In print colours. A tree may have up to {whole(MAX_FIGURE_NODES)} nodes.
    </p>
  </div>
{/if}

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
