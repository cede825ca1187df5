<script lang="ts">
  import { least } from 'd3-array';
  import type { Snippet } from 'svelte';
  import { formatInteger } from '../../../core/text/format.ts';
  import { createChartFigure, isReference } from '../charts/chart-figure.ts';
  import type { Chart } from '../charts/chart.ts';
  import { PRINT } from '../../../core/drawing/palette.ts';
  import { DEFAULT_SIZES, labelFontSize } from '../../../core/tree/style.ts';
  import Tooltip from '../../../shell/controls/Tooltip.svelte';
  import Drawing from '../../../shell/drawing/Drawing.svelte';
  import { getTheme } from '../../../shell/page/context.ts';
  import { saveFigure } from '../../../shell/page/save-figure.ts';

  const KEY_DIRECTIONS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

  /** If `heading` is given, it replaces the chart's title. */
  const { chart, heading }: { chart: Chart; heading?: Snippet } = $props();
  const theme = getTheme();
  let width = $state(0);
  let height = $state(0);
  let pointIndex = $state<number>();
  /** The chart is magnified as much as the text of the page is. */
  const zoom = $derived(labelFontSize(theme) / labelFontSize(DEFAULT_SIZES));
  const figure = $derived(
    createChartFigure(
      heading ? { ...chart, title: '' } : chart,
      theme.palette,
      Math.max(240, width / zoom),
      theme.isLargeScreen || theme.isSlide ? height / zoom : undefined,
    ),
  );
  const { points } = $derived(figure);
  const point = $derived(pointIndex === undefined ? undefined : points[pointIndex]);
  // Past 2^53, only the leading digits of n^n are right.
  const formatValue = (y: number) =>
    Number.isSafeInteger(y) ? formatInteger(y) : y.toPrecision(4);
  /** The description of the point that the pointer or the arrow keys have chosen. */
  const readout = $derived.by(() => {
    if (!point) return undefined;
    if (point.estimate) return `At n = ${point.x}, ${point.estimate.text}`;
    const unit = isReference(point.series) ? '' : chart.unit;
    const amount = `${formatValue(point.y)}${unit && ` ${unit}${point.y === 1 ? '' : 's'}`}`;
    return `${amount} at ${chart.xLabel.replace(/ n$/, '')} ${point.x}`;
  });

  function hover({ offsetX, offsetY }: PointerEvent) {
    const nearest = least(points, ({ at: [x, y] }) =>
      Math.hypot(x * zoom - offsetX, y * zoom - offsetY),
    );
    pointIndex = nearest && points.indexOf(nearest);
  }

  function onKeyDown(event: KeyboardEvent) {
    if (event.key === 'Escape') pointIndex = undefined;
    if (!Object.hasOwn(KEY_DIRECTIONS, event.key)) return;
    event.preventDefault();
    pointIndex = ((pointIndex ?? -1) + KEY_DIRECTIONS[event.key] + points.length) % points.length;
  }
</script>

<section
  class="card"
  aria-label={chart.title}
  style:min-height="{figure.minHeight * zoom}px"
  bind:clientWidth={width}
  bind:clientHeight={height}
>
  <Drawing {...figure} />
  <!-- svelte-ignore a11y_no_noninteractive_tabindex, a11y_no_noninteractive_element_interactions -->
  <div
    class="fill"
    role="application"
    aria-label="Chart: {chart.title}. The left and right arrow keys read out its points."
    tabindex="0"
    onpointermove={hover}
    onpointerdown={hover}
    onpointerleave={({ pointerType }) => pointerType === 'mouse' && (pointIndex = undefined)}
    onblur={() => queueMicrotask(() => (pointIndex = undefined))}
    onkeydown={onKeyDown}
  ></div>
  {#if heading}<div class="heading small">{@render heading()}</div>{/if}
  <div class="saves fades small">
    {#each ['svg', 'png'] as const as format (format)}
      <button
        class="muted"
        aria-label="Download {chart.title} as {format.toUpperCase()}"
        onclick={() => saveFigure(createChartFigure(chart, PRINT), chart.id, format)}
      >
        {format.toUpperCase()}
      </button>
    {/each}
  </div>
  {#if point}
    <Tooltip x={point.at[0] * zoom} y={point.at[1] * zoom} radius={7}>
      <b>{point.series.label}</b>{readout}
    </Tooltip>
  {/if}
  <p class="unseen" aria-live="polite">{point ? `${point.series.label}: ${readout}` : ''}</p>
</section>

<style>
  section {
    position: relative;
    isolation: isolate;

    :global([data-space='large']) & {
      contain: size;
    }
  }

  .heading {
    position: absolute;
    top: 0.15rem;
    left: 0.3rem;
  }

  .saves {
    position: absolute;
    top: 0.2rem;
    right: 0.3rem;
    display: flex;
  }
</style>
