<!-- The call tree of any program, above what it holds at the current step. -->
<script lang="ts">
  import { SYMBOLS } from '../../../core/drawing/symbols.ts';
  import SymbolIcon from '../../../shell/drawing/SymbolIcon.svelte';
  import { getSession, getTheme } from '../../../shell/page/context.ts';
  import Splitter from '../../explore/ui/Splitter.svelte';
  import TreePanel from '../../explore/ui/tree/TreePanel.svelte';
  import type { CallExplorer } from '../calls/call-explorer.svelte.ts';
  import { showMoment } from '../calls/moment.ts';
  import { narrateCall } from '../calls/narration.ts';
  import Sentence from './Sentence.svelte';
  import Variables from './Variables.svelte';

  const { calls }: { calls: CallExplorer } = $props();
  const { settings } = getSession();
  const theme = getTheme();
  const { player } = $derived(calls);
  const { before, state, layout } = $derived(showMoment(calls));
  const { headline, sentence, stepKind } = $derived(narrateCall(calls, before, state));
</script>

<div class="calls">
  <div class="tree" style:--share={settings.callTreeShare}>
    <TreePanel explorer={calls} title="Call tree" />
  </div>
  <Splitter setting="callTreeShare" vertical />
  <section class="card pane" aria-label="Variables">
    <!-- On a phone the editor is out of sight, so the current line is repeated here. -->
    {#if !theme.isLargeScreen}<code>
        {calls.replayer.recording.source.split('\n')[(calls.line ?? 0) - 1]?.trim()}
      </code>{/if}
    <p role="status" aria-live={player.direction || player.fast ? 'off' : 'polite'}>
      <strong style:color={stepKind && `var(--${stepKind})`}>
        {#if stepKind}<SymbolIcon symbol={SYMBOLS[stepKind]} />{/if}{headline}
      </strong>
      <Sentence text={sentence} />
    </p>
    <Variables {layout} />
  </section>
</div>

<style>
  div {
    display: flex;
    flex-direction: column;
    min-height: 0;
  }

  .calls {
    flex: 1;
    gap: var(--gap);
  }

  .tree {
    flex: 0 1 calc(100% * var(--share) - var(--gap) / 2);
  }

  section {
    flex: 1;
    overflow: hidden;
  }

  /* The sentence always has room for two lines, so that nothing moves from step to step. */
  p {
    flex: none;
    height: 3.5em;
    padding: 0.3em 0.75rem;
    overflow: hidden;
    border-bottom: 1px solid var(--line);
    line-height: 1.45;
    overflow-wrap: anywhere;
  }

  section > code {
    flex: none;
    height: 2em;
    padding: 0.3em 0.75rem;
    overflow: hidden;
    border-bottom: 1px solid var(--line);
    text-overflow: ellipsis;
    white-space: pre;
  }

  strong {
    display: inline-flex;
    align-items: center;
    gap: 0.35em;
    margin-right: 0.4em;
    vertical-align: bottom;
  }

  :global([data-space='stacked']) {
    .calls {
      flex: none;
    }

    .tree {
      flex: 0 0 18rem;
    }

    section {
      flex: 0 0 22rem;
    }

    p {
      height: 6.4em;
    }
  }
</style>
