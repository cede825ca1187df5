<script lang="ts">
  import type { GradeView } from '../grade-view.svelte.ts';
  import Panel from '../../../shell/controls/Panel.svelte';

  /** Only the end of a long output is shown. */
  const MAX_CHARACTERS = 20_000;

  const { gradeView, output }: { gradeView: GradeView; output: string } = $props();
  const { explorer, grade } = $derived(gradeView);
  const length = $derived(
    grade.playback?.printed.length && !explorer!.isAtLastStep
      ? (grade.playback.printed[explorer!.snapshot.step - 1] ?? 0)
      : output.length,
  );
  const max = $derived(explorer?.player.fast ? MAX_CHARACTERS / 40 : MAX_CHARACTERS);
  const start = $derived(Math.max(0, length - max));
</script>

<Panel title={length < output.length ? 'Output, up to this step' : 'Output'}>
  <!-- An element that scrolls must be reachable by keyboard. -->
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <div role="group" aria-label="Printed text" tabindex="0">
    {#if length}
      <pre>{start ? '…' : ''}{output.slice(start, length).trimEnd()}</pre>
    {:else}
      <pre class="muted">{output ? 'Nothing yet' : 'Nothing was printed'}</pre>
    {/if}
  </div>
</Panel>

<style>
  /* A reversed column stays scrolled to its end. */
  div {
    display: flex;
    flex: 1;
    flex-direction: column-reverse;
    padding: 0 0.75rem 0.3rem;
    overflow: auto;
    contain: size;
  }

  pre {
    flex: 1;
    font: var(--code) / 1.3 var(--mono);
    font-variant-ligatures: none;
    overflow-wrap: anywhere;
    white-space: pre-wrap;
  }
</style>
