<script lang="ts">
  import type { Findings } from '../findings.svelte.ts';
  import Panel from '../../../shell/controls/Panel.svelte';

  /** Only the end of a long output is shown. */
  const MOST_CHARACTERS = 20_000;

  const { findings, output }: { findings: Findings; output: string } = $props();
  const { explorer, report } = $derived(findings);
  const length = $derived(
    report.student?.printed.length && !explorer!.isAtLastStep
      ? (report.student.printed[explorer!.snapshot.step - 1] ?? 0)
      : output.length,
  );
  const most = $derived(explorer?.player.fast ? MOST_CHARACTERS / 40 : MOST_CHARACTERS);
  const start = $derived(Math.max(0, length - most));
</script>

<Panel title={length < output.length ? 'Output, up to this step' : 'Output'}>
  <!-- What scrolls must be reachable by keyboard. -->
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
