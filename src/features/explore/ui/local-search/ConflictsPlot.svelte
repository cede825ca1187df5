<script lang="ts">
  import {
    conflictsPlot,
    listPlotPoints,
  } from '../../../../problems/queens/drawing/conflicts-plot.ts';
  import type { QueensTrace } from '../../../../problems/queens/state-space.ts';
  import { getSession, getTheme } from '../../../../shell/page/context.ts';
  import Canvas from '../../../../shell/drawing/Canvas.svelte';

  interface Props {
    trace: QueensTrace;
    step: number;
    lastShownStep: number;
    /** The colour of the line, if it is not the default. */
    colour?: string;
    onpick: (step: number) => void;
  }

  const { trace, step, lastShownStep, colour, onpick }: Props = $props();
  const { settings } = getSession();
  const theme = getTheme();
  let width = $state(0);
  let height = $state(0);
  const plot = $derived(
    conflictsPlot(listPlotPoints(trace, lastShownStep), {
      width,
      height,
      fontSize: theme.smallFontSize,
      palette: { ...theme.palette, ...(colour && { placed: colour }) },
      showGhost: settings.showGhost,
    }),
  );
</script>

<!-- Keyboard users seek with the timeline, and the narration gives each move's conflicts. -->
<div
  class="fill"
  role="presentation"
  bind:clientWidth={width}
  bind:clientHeight={height}
  onclick={({ offsetX }) => onpick(plot.stepAt(offsetX) ?? 0)}
>
  {#if width && height}<Canvas {width} {height} draw={(pen) => plot.draw(pen, step)} />{/if}
</div>

<style>
  div {
    cursor: pointer;
  }
</style>
