<script lang="ts">
  import type { Explorer } from '../../app/explore/explorer.svelte.ts';
  import { meaningOf } from '../../render/board/board-marks.ts';
  import { SYMBOLS } from '../../render/symbols.ts';
  import { LANGUAGE_NAMES, listingOf, tokensOf } from '../../text/listings.ts';
  import Panel from '../controls/Panel.svelte';
  import Scroller from '../controls/Scroller.svelte';
  import Segmented from '../controls/Segmented.svelte';
  import Symbol from '../drawing/Symbol.svelte';
  import { getSession } from '../page/context.ts';
  import Breakpoints from './Breakpoints.svelte';

  const { explorer }: { explorer: Explorer } = $props();
  const session = getSession();
  const { settings } = session;
  const lines = $derived(listingOf(explorer.run.search, settings.language, session.notation));
  const { event } = $derived(explorer.glance);
  const meaning = $derived(event && meaningOf(event));
  const lit = $derived(lines.findIndex(({ tag }) => tag === (event?.type ?? 'start')));
</script>

<Panel title="Code">
  {#snippet tools()}
    <span class="push"></span>
    <Segmented
      label="Language"
      options={LANGUAGE_NAMES}
      value={settings.language}
      onchange={(language) => (settings.language = language)}
    />
    <Breakpoints {explorer} {lines} />
  {/snippet}
  <!-- At the start, the function is of more use than the last line, which calls it. -->
  <Scroller label="Listing" index={event ? lit : 0} content={lines}>
    {#each lines as { code, tag, stopsAt }, index (index)}
      {const isLit = $derived(index === lit && !explorer.conceals)}
      <!-- The Breakpoints menu does the same by keyboard. -->
      <!-- svelte-ignore a11y_click_events_have_key_events, a11y_no_static_element_interactions -->
      <div
        class={['line', { possible: stopsAt }]}
        aria-current={isLit ? 'step' : undefined}
        style:--meaning={isLit ? `var(--${meaning ?? 'explored'})` : undefined}
        onclick={() => stopsAt && getSelection()?.isCollapsed && explorer.toggleBreakpoint(stopsAt)}
      >
        <span class={['stop', { set: tag && explorer.breakpoints.has(tag) }]}></span>
        <span class="symbol">
          {#if isLit && meaning}<Symbol symbol={SYMBOLS[meaning]} />{/if}
        </span>
        <code>
          {#each tokensOf(code) as { text, kind }, at (at)}<span class={kind}>{text}</span>{/each}
        </code>
      </div>
    {/each}
  </Scroller>
</Panel>

<style>
  .line {
    display: flex;
    align-items: center;
    width: max-content;
    min-width: 100%;
    height: 1.1rem;
    padding: 0 0.5rem;
    font-size: var(--small);

    &.possible {
      cursor: pointer;
    }

    &[aria-current] {
      background: color-mix(in srgb, var(--meaning) 13%, transparent);
      box-shadow: inset 3px 0 var(--meaning);
    }
  }

  .stop {
    flex: none;
    width: 0.55rem;
    height: 0.55rem;
    border-radius: 0.1rem;

    .possible:hover & {
      box-shadow: inset 0 0 0 1px var(--ink);
    }

    &.set {
      background: var(--ink);
    }
  }

  .symbol {
    display: flex;
    flex: none;
    justify-content: center;
    width: 1.2rem;
  }

  code {
    font-family: var(--mono);
    font-variant-ligatures: none;
    white-space: pre;
  }

  .keyword {
    font-weight: 700;
  }

  .comment {
    color: var(--muted);
  }
</style>
