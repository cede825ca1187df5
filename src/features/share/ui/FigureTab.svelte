<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import type { Explorer } from '../../explore/explorer.svelte.ts';
  import { screenFigure } from '../../explore/screen-figure.ts';
  import type { BoardEditor } from '../../explore/by-hand/board-editor.svelte.ts';
  import { boardFigure } from '../../../problems/queens/drawing/board-figure.ts';
  import { toSvg } from '../../../core/figures/svg.ts';
  import { describePuzzle } from '../../../problems/queens/sentences/puzzle.ts';
  import Segmented from '../../../shell/controls/Segmented.svelte';
  import { getSession } from '../../../shell/page/context.ts';
  import { saveFigure, type FigureFormat } from '../../../shell/page/save-figure.ts';

  const FORMATS: [FigureFormat, string][] = [
    ['svg', 'SVG'],
    ['png', 'PNG'],
    ['tex', 'TikZ'],
  ];

  const { model }: { model: Explorer | BoardEditor } = $props();
  const session = getSession();
  const { notation, settings, drafts, explorer } = $derived(session);
  const subjects = $derived({
    board: 'Board',
    ...(explorer?.treeView.stage && { view: 'Tree as shown' }),
    ...(explorer && { tree: explorer.isLocal ? 'Conflicts' : 'Whole tree' }),
  });
  const subject = $derived(drafts.figureSubject in subjects ? drafts.figureSubject : 'board');

  const figure = $derived(
    model.kind === 'hand'
      ? boardFigure(model.overlay, notation, describePuzzle(model.puzzle))
      : screenFigure(subject, model, notation, settings),
  );
</script>

{#if model.kind === 'explore'}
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
