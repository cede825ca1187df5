<script lang="ts">
  import { JUMP } from '../../../core/drawing/symbols.ts';
  import { fullName } from '../../../core/strategy.ts';
  import { capitalise, plural } from '../../../core/text/format.ts';
  import { isPruning } from '../../../problems/queens/rules/events.ts';
  import { trackMaxHeight } from '../../../shell/page/max-height.ts';
  import { isQueensExplorer, type Explorer } from '../explorer.svelte.ts';
  import Lazy from '../../../shell/controls/Lazy.svelte';
  import SymbolIcon from '../../../shell/drawing/SymbolIcon.svelte';
  import ArcQueue from './ArcQueue.svelte';

  /** Matches a name such as "row 3", which must not be broken across lines. */
  const COORDINATE = /(row|column|rank|position) (\d)/gi;

  const { explorer }: { explorer: Explorer } = $props();

  const { run, presenter, player, quiz, beat } = $derived(explorer);
  const { event, state, counters } = $derived(explorer.snapshot);
  const { strategy } = $derived(presenter);
  const sentence = $derived.by(() => {
    // A beat is a call or a return between two steps.
    if (beat) return presenter.describeBeat(beat);
    return event ? presenter.describeStep(event, state) : presenter.describeStart();
  });
  const ended = $derived(explorer.hasEnded);
  const whyUnsolvable = $derived(presenter.explainUnsolvable());
  const { solutions } = $derived(counters);

  /** The kind of step picks the headline's colour and symbol. */
  const stepKind = $derived.by(() => {
    if (ended) return solutions ? 'solution' : 'rejected';
    return event && !beat ? presenter.stepKindOf(event) : undefined;
  });
  const queensEvent = $derived(isQueensExplorer(explorer) ? explorer.snapshot.event : undefined);
  /** The arcs that arc consistency still has to revise. A `settle` event says that none is left. */
  const queue = $derived(
    queensEvent?.type === 'settle'
      ? { length: 0, next: [] }
      : queensEvent && isPruning(queensEvent) && queensEvent.queue,
  );
  const isJump = $derived(!ended && queensEvent?.type === 'backtrack' && queensEvent.jump);
  const headline = $derived.by(() => {
    if (
      ended &&
      !explorer.isLocal &&
      !(event?.type === 'solution' && run.search.goal === 'first')
    ) {
      return solutions ? plural(solutions, 'solution') : 'No solution';
    }
    if (beat) return capitalise(beat.type);
    return event ? presenter.headline(event) : fullName(strategy);
  });
</script>

{#snippet narration()}
  <strong style:color={stepKind && `var(--${stepKind})`}>
    {#if stepKind}<SymbolIcon symbol={isJump ? JUMP : presenter.symbols[stepKind]} />{/if}{headline}
    {#if explorer.isAtBreakpoint}<span class="muted small">at a breakpoint</span>{/if}
  </strong>
  <p>
    {sentence.replace(COORDINATE, '$1\u00a0$2')}
    {#if ended}<b>
        {presenter.describeEnding(solutions)}
      </b>{:else if !event && !beat && whyUnsolvable}<b>
        It will find no solution, since {whyUnsolvable}.
      </b>{:else if !event && !beat}{strategy.summary}{/if}
  </p>
  {#if queue}<ArcQueue {queue} />{/if}
{/snippet}

<section class={['card', { quiz }]} aria-label="This step" {@attach trackMaxHeight}>
  {#if quiz}
    <Lazy
      load={() => import('../predict/QuizCard.svelte')}
      props={{ quiz, explorer, narration, sentence }}
    />
  {:else}
    <!-- Announcements are off during playback, because they would flood a screen reader. -->
    <div role="status" aria-live={player.direction || player.fast ? 'off' : 'polite'}>
      {@render narration()}
    </div>
  {/if}
</section>

<style>
  section {
    --least: 7.9rem;
    min-height: max(var(--least), var(--tallest, 0px));
    padding: 0.6rem 0.75rem;
    font-size: var(--prose);

    &.quiz {
      display: flex;
      --least: 10.5rem;
    }

    :global([data-space='stacked']) &.quiz {
      --least: 6.5rem;
      padding-block: 0.35rem 0.2rem;
      line-height: 1.3;
    }

    :global([data-space='stacked']) &:not(.quiz) {
      --least: 5.9rem;
      padding-block: 0.35rem;
      font-size: var(--body);
      line-height: 1.3;
    }

    :global([data-space='large']:not([data-layout='page'])) & {
      --least: calc(2.7em + 0.8rem);
      padding-block: 0.3rem;
      align-content: center;
      line-height: 1.3;

      @media (aspect-ratio < 1.5) and (height > 40rem) {
        --least: calc(4em + 0.8rem);
      }

      &.quiz {
        --least: 6.6rem;
      }

      [role='status'] {
        display: grid;
        grid-template-columns: 10.4em 1fr;
        column-gap: 0.6em;
        align-items: center;
      }
    }
  }

  strong {
    display: flex;
    align-items: center;
    flex-wrap: wrap;
    gap: 0 0.35em;
    margin-bottom: 0.1rem;
    font-size: 1.1em;
  }

  b {
    font-weight: 600;
  }
</style>
