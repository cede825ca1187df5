<script lang="ts">
  import type { Explorer } from '../../app/explore/explorer.svelte.ts';
  import { meaningOf } from '../../render/board/board-marks.ts';
  import { JUMP, SYMBOLS } from '../../render/symbols.ts';
  import type { Language } from '../../solvers/listings/listing.ts';
  import {
    ATTACK_TEST_NAMES,
    choicesFor,
    LANGUAGE_NAMES,
    listingOf,
    mainFunctionOf,
  } from '../../text/listings.ts';
  import { tokensOf } from '../../text/syntax.ts';
  import CopyButton from '../controls/CopyButton.svelte';
  import Panel from '../controls/Panel.svelte';
  import Scroller from '../controls/Scroller.svelte';
  import Select from '../controls/Select.svelte';
  import Symbol from '../drawing/Symbol.svelte';
  import { getSession } from '../page/context.ts';
  import Breakpoints from './Breakpoints.svelte';

  const { explorer }: { explorer: Explorer } = $props();
  const session = getSession();
  const { search } = $derived(explorer.run);
  const { languages, attackTests } = $derived(choicesFor(search));
  const { language: wanted, attackTest } = $derived(session.codeStyle);
  const language = $derived(languages.includes(wanted) ? wanted : languages[0]);
  const lines = $derived(listingOf(search, { language, attackTest }, session.notation));
  const { beat } = $derived(explorer);
  const { event } = $derived(explorer.glance);
  const meaning = $derived(event && !beat ? meaningOf(event) : undefined);
  const lit = $derived(
    (beat?.lines ?? [event?.line ?? 'start'])
      .map((label) => lines.findIndex(({ tag }) => tag === label))
      .find((index) => index >= 0) ?? -1,
  );

  function chooseLanguage(code: Language) {
    session.settings.language = code;
    session.change({ code });
  }
</script>

<Panel title="Code">
  {#snippet tools()}
    <span class="push"></span>
    <Select
      bare
      label="Language"
      options={languages.map((id) => [id, LANGUAGE_NAMES[id]])}
      value={language}
      onchange={chooseLanguage}
    />
    {#if attackTests.length}
      <Select
        bare
        label="Attack test"
        options={attackTests.map((id) => [id, ATTACK_TEST_NAMES[id]])}
        value={attackTest}
        onchange={(attack) => session.change({ attack })}
      />
    {/if}
    <CopyButton
      bare
      label="Copy the code"
      text={() => lines.map(({ code }) => `${code}\n`).join('')}
    />
    <Breakpoints {explorer} {lines} />
  {/snippet}
  <!-- At the start, the function is of more use than the last line, which calls it. -->
  <Scroller
    label="Listing"
    index={event ? lit : lines.indexOf(mainFunctionOf(lines)[0])}
    content={lines}
  >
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
        <span
          class={['stop', { set: stopsAt && tag === stopsAt && explorer.breakpoints.has(stopsAt) }]}
        ></span>
        <span class="symbol">
          {#if isLit && meaning}<Symbol symbol={tag === 'jump' ? JUMP : SYMBOLS[meaning]} />{/if}
        </span>
        <code>
          {#each tokensOf(code, language) as { text, kind }, at (at)}<span class={kind}>
              {text}
            </span>{/each}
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
    color: var(--keyword);
    font-weight: 600;
  }

  .literal,
  .type {
    color: var(--literal);
  }

  .function {
    font-weight: 700;
  }

  .comment {
    color: var(--muted);
  }
</style>
