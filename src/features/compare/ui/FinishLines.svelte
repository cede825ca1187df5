<script lang="ts">
  import type { Run } from '../../../core/playback/run.svelte.ts';
  import { seriesColour } from '../charts/series.ts';
  import type { Span } from '../../../core/tree/viewport.ts';

  const { runs, span }: { runs: readonly Run[]; span: Span } = $props();
</script>

<!-- The backdrop of the timeline in a race: one bar for each search, as long as its steps. -->
<div class="fill lanes">
  {#each runs as run, index (index)}
    <div
      style:width="{Math.min(
        100,
        (100 * (run.lastKnownStep - span.from)) / (span.to - span.from),
      )}%"
      style:background={seriesColour(index)}
    ></div>
  {/each}
</div>

<style>
  .lanes {
    display: grid;
    gap: 1px;
    padding: 2px 0;

    div {
      min-width: 2px;
      height: 100%;
      max-height: 0.3rem;
      align-self: center;
    }
  }
</style>
