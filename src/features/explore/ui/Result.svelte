<script lang="ts">
  import type { Pen } from '../../../core/drawing/pen.ts';
  import { layOutSolutions } from '../../../core/figures/result-figure.ts';
  import { getTheme } from '../../../shell/page/context.ts';
  import type { Explorer } from '../explorer.svelte.ts';
  import Canvas from '../../../shell/drawing/Canvas.svelte';

  const { explorer }: { explorer: Explorer } = $props();
  const theme = getTheme();
  let width = $state(0);
  let height = $state(0);
  const { run, presenter } = $derived(explorer);
  const totals = $derived(run.totals!);
  const layout = $derived(
    layOutSolutions(run.trace, presenter, width, height, {
      cell: theme.isSlide ? 7 * theme.scale : 3,
      fontSize: theme.smallFontSize,
    }),
  );
  const draw = (pen: Pen) => layout.draw(pen, theme.palette);
</script>

<!--
  Covers the board after the last step, with the solutions found or the reason that there are none.
-->
<section class="fill" aria-label="Result">
  <h3 style:color="var(--{totals.solutions ? 'solution' : 'rejected'})">{layout.heading}</h3>
  {#if totals.solutions}
    <div bind:clientWidth={width} bind:clientHeight={height}>
      {#if width && height}<Canvas {width} {height} {draw} />{/if}
    </div>
  {:else}
    <p>{presenter.describeFailure(totals)}</p>
  {/if}
</section>

<style>
  section {
    display: flex;
    flex-direction: column;
    justify-content: center;
    gap: 0.5rem;
    padding: 0.4rem 0.75rem 0.75rem;
    border-radius: 0.65rem;
    background: var(--panel);
    text-align: center;
  }

  h3 {
    font-size: 1.125rem;

    /* This avoids the board's menu, which covers this corner. */
    :global([data-space='stacked']) & {
      margin-right: 5.4rem;
      font-size: var(--large);
    }
  }

  div {
    position: relative;
    flex: 1;
  }

  p {
    font-size: var(--prose);
  }
</style>
