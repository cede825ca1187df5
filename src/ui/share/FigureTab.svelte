<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import { boardFigure } from '../../formats/figures/board-figure.ts';
  import { momentFigure } from '../../formats/figures/moment-figure.ts';
  import { toSvg } from '../../formats/figures/svg.ts';
  import { MAX_FIGURE_NODES, treeFigure } from '../../formats/figures/tree-figure.ts';
  import { describePuzzle } from '../../formats/sentences.ts';
  import { whole } from '../../notation/numbers.ts';
  import type { Explorer } from '../../player/explorer.svelte.ts';
  import type { Hand } from '../../player/hand.svelte.ts';
  import { orRefusal, Refusal } from '../../search/refusal.ts';
  import { confine } from '../../tree/viewport.ts';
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
  let subject = $state<'board' | 'tree' | 'part'>('board');
  const zoomed = $derived(session.explorer?.treeView.camera.span);

  const figure = $derived(
    orRefusal(() => {
      const { notation, settings } = session;
      if (activity.kind === 'hand')
        return boardFigure(activity.marks, notation, describePuzzle(activity.puzzle));
      const { run, moment, horizon } = activity;
      if (subject === 'board') return momentFigure(run.timeline, notation, moment.step);
      const span = confine((subject === 'part' && zoomed) || { from: 0, to: horizon }, horizon);
      return treeFigure(run.timeline, notation, {
        step: moment.step,
        span,
        horizon,
        showGhost: settings.showGhost,
      });
    }),
  );
</script>

{#if activity.kind === 'explore'}
  <Segmented
    label="Subject"
    options={{ board: 'Board', tree: 'Whole tree', ...(zoomed && { part: 'Zoomed part' }) }}
    value={subject}
    onchange={(chosen) => (subject = chosen)}
  />
{/if}
{#if figure instanceof Refusal}
  <p role="alert">{figure.message} Zoom the tree in, and take the zoomed part.</p>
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
