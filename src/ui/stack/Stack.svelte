<script lang="ts">
  import StepInto from '@lucide/svelte/icons/corner-down-right';
  import { COMMANDS } from '../../app/commands.ts';
  import type { Explorer } from '../../app/explore/explorer.svelte.ts';
  import { plural } from '../../notation/numbers.ts';
  import { describeFrame, returnedText } from '../../text/calls.ts';
  import { callText } from '../../text/listings.ts';
  import CommandButton from '../controls/CommandButton.svelte';
  import Panel from '../controls/Panel.svelte';
  import Scroller from '../controls/Scroller.svelte';
  import SmallBoard from '../drawing/SmallBoard.svelte';
  import { getSession } from '../page/context.ts';
  import Slots from './Slots.svelte';

  const { explorer }: { explorer: Explorer } = $props();
  const session = getSession();
  const { notation } = $derived(session);
  const { search } = $derived(explorer.run);
  const { beat, glance } = $derived(explorer);
  const { frames } = $derived(beat ?? glance);
  const { copies } = $derived(frames[0]);

  /** The returns to show: the current one, or at the last step all those that end the program. */
  const returns = $derived.by(() => {
    const isOver = glance.step === explorer.run.total && !explorer.byLine;
    return (beat ? [beat] : isOver ? explorer.beats : []).filter(({ type }) => type === 'return');
  });
  /** A backtrack follows the return of a call, unless a prune has spared that call. */
  const back = $derived.by(() => {
    const { event } = glance;
    return !beat && event?.type === 'backtrack' && event.cause !== 'emptied' ? event : undefined;
  });
</script>

<Panel title="Call stack">
  {#snippet tools()}
    <span class="muted small detail">{plural(frames.length, 'call')} deep</span>
    {#if !explorer.quiz}
      <CommandButton
        command={COMMANDS.byLine}
        icon={StepInto}
        aria-pressed={explorer.byLine}
        class="small push"
      >
        {COMMANDS.byLine.label}
      </CommandButton>
    {/if}
  {/snippet}
  {#if explorer.conceals}
    <p class="muted small">Hidden while a question is open.</p>
  {:else}
    <Scroller label="Calls" index={frames.length - (back ? 0 : 1)} content={search}>
      {#each frames as frame, depth (depth)}
        {const words = $derived(describeFrame(frame, search, notation))}
        {const ending = $derived(returns.find((other) => other.frames.length === depth + 1))}
        {const note = $derived(
          ending ? `returns ${returnedText(ending.returned, notation)}` : words.blame,
        )}
        {#snippet state()}
          <span class={note ? 'unseen' : 'muted'}>
            {words.row}<span class="detail">{words.position}</span>
          </span>
          {#if note}<span class={{ note: ending, blame: words.blame }}>{note}</span>{/if}
        {/snippet}
        <div class={['call frame', { copy: copies, running: depth === frames.length - 1 }]}>
          {#if copies}
            <SmallBoard queens={frame.queens} blocked={search.blocked} {notation} size={2.6} />
            <div>
              <code>{words.call}</code>
              <div class="list">
                {#if frame.row !== undefined}safe [{words.list}]{/if}
              </div>
              {@render state()}
            </div>
          {:else}
            <code>{words.call}</code>
            {#if frame.row !== undefined}<Slots slots={frame.slots.join()} col={frame.col} />{/if}
            {@render state()}
          {/if}
        </div>
      {/each}
      {#if back}
        <div class="call muted">
          <code>{callText(search, back.causeRow, notation)}</code>
          returned {returnedText(back.returned, notation)}
        </div>
      {/if}
    </Scroller>
  {/if}
</Panel>

<style>
  .call {
    display: flex;
    align-items: center;
    gap: 0.5rem;
    width: 100%;
    height: 1.03rem;
    padding: 0 0.75rem;
    font-size: var(--small);
    white-space: nowrap;

    @container (width < 21rem) {
      gap: 0.3rem;
      padding-right: 0.2rem;
    }

    &:not(.copy) {
      contain: strict;
    }

    > span {
      flex: 1 0 8.2rem;

      @container (width < 21rem) {
        flex-basis: 2.4rem;

        &.blame {
          flex-basis: 4.9rem;
        }
      }
    }
  }

  /* In a narrow panel the slots need the room, and they show the column too. */
  @container (width < 21rem) {
    .detail {
      display: none;
    }
  }

  .note {
    color: var(--placed);
    font-weight: 600;
  }

  p {
    margin: auto;
  }

  code {
    flex: none;
    min-width: 9ch;
    font-family: var(--mono);
    font-weight: 600;
  }

  .running {
    background: var(--accent-tint);
    box-shadow: inset 3px 0 var(--placed);
  }

  .copy {
    width: max(50%, 11rem);
    height: auto;
    padding: 0.2rem 0 0.2rem 0.75rem;
    line-height: 1.2;
  }

  .list {
    white-space: normal;
  }
</style>
