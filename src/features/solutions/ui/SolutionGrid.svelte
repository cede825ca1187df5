<script lang="ts">
  import { range } from 'd3-array';
  import { textWidth } from '../../../core/drawing/pen.ts';
  import type { Presenter } from '../../../core/presenter.ts';
  import type { FoundSolution, Trace } from '../../../core/trace/trace.ts';
  import { getTheme } from '../../../shell/page/context.ts';
  import VirtualRows from '../../../shell/controls/VirtualRows.svelte';
  import SolutionTile from './SolutionTile.svelte';

  interface Props {
    trace: Trace;
    presenter: Presenter;
    /** The number of solutions to list. */
    count: number;
    /** The side of each thumbnail, in rem. */
    size: number;
    /** The number of the solution in the middle of the view. It is undefined at the top. */
    scrolledTo: number | undefined;
    /** The number of the highlighted solution. */
    highlighted: number | undefined;
    onopen: (solution: FoundSolution) => void;
  }

  /** The width of a text tile is measured on this many solutions. */
  const MEASURED_SOLUTIONS = 8;
  /** This leaves room for the step number, in rem. */
  const MIN_TEXT_WIDTH = 7;
  /** These sizes are in rem. */
  const TILE_GAP = 0.9;
  const LINE_HEIGHT = 1.2;
  const CAPTION_HEIGHT = { thumbnail: 3.2, text: 2.7 };

  let {
    trace,
    presenter,
    count,
    size,
    scrolledTo = $bindable(),
    highlighted,
    onopen,
  }: Props = $props();
  const theme = getTheme();
  let width = $state(0);
  const rem = $derived(16 * theme.scale);
  /** A solution that is shown as text needs a tile as wide as the longest of the first few. */
  const tileWidth = $derived.by(() => {
    if (presenter.thumbnail) return size;
    const texts = range(1, Math.min(count, MEASURED_SOLUTIONS) + 1).map((number) =>
      presenter.formatState(trace.solution(number)!.state),
    );
    return Math.max(MIN_TEXT_WIDTH, ...texts.map((text) => textWidth(text, 1)));
  });
  const columns = $derived(Math.max(1, Math.floor((width / rem - 1) / (tileWidth + TILE_GAP))));
  /**
   * The number of lines in a text tile. A text that is wider than the list wraps, and the factor
   * 1.3 allows for the room that is lost at the end of each line.
   */
  const lines = $derived(
    tileWidth + 2 <= width / rem
      ? 1
      : Math.ceil((1.3 * tileWidth) / Math.max(MIN_TEXT_WIDTH, width / rem - 2)),
  );
  const rowHeight = $derived(
    presenter.thumbnail
      ? size + CAPTION_HEIGHT.thumbnail
      : lines * LINE_HEIGHT + CAPTION_HEIGHT.text,
  );
</script>

<VirtualRows
  bind:width
  label="Solutions"
  count={Math.ceil(count / columns)}
  middle={scrolledTo && Math.floor((scrolledTo - 1) / columns)}
  onmove={(row) => (scrolledTo = row === undefined ? undefined : row * columns + 1)}
  rowHeight={Math.round(rowHeight * rem)}
>
  {#snippet row(index)}
    <div style:grid-template-columns="repeat({columns}, minmax(0, 1fr))">
      {#each range(index * columns + 1, Math.min(count, (index + 1) * columns) + 1) as number (number)}
        <SolutionTile
          solution={trace.solution(number)!}
          {presenter}
          {size}
          {highlighted}
          {onopen}
        />
      {/each}
    </div>
  {/snippet}
</VirtualRows>

<style>
  div {
    display: grid;
  }
</style>
