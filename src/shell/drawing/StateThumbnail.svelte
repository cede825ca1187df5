<script lang="ts">
  import type { TreePresenter } from '../../core/tree/tree-presenter.ts';
  import { getTheme } from '../page/context.ts';
  import Drawing from './Drawing.svelte';

  /** `size` is the side of the picture in rem. Nothing is shown for a problem that has no thumbnails. */
  const { presenter, state, size }: { presenter: TreePresenter; state: unknown; size: number } =
    $props();
  const theme = getTheme();
  const { thumbnail } = $derived(presenter);
  const PX_PER_REM = 16;
  const side = $derived(size * PX_PER_REM * theme.scale);
</script>

{#if thumbnail}
  <span style:width="{side}px" style:height="{side}px">
    <Drawing
      width={side}
      height={side}
      draw={(pen) =>
        thumbnail.draw(
          pen,
          state,
          { left: 0, top: 0, cell: side / thumbnail.cells },
          theme.palette,
        )}
    />
  </span>
{/if}

<style>
  span {
    display: block;
    flex: none;
    overflow: hidden;
    border-radius: 0.15rem;
    outline: 1px solid var(--line);
  }
</style>
