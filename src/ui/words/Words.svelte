<script lang="ts">
  import type { Explorer } from '../../app/explore/explorer.svelte.ts';
  import { describeClosedLine } from '../../notation/closed-line.ts';
  import { plural } from '../../notation/numbers.ts';
  import { meaningOf } from '../../render/board/board-marks.ts';
  import { SYMBOLS } from '../../render/symbols.ts';
  import { strategyById } from '../../solvers/index.ts';
  import { describeEnding, headlineOf, Narrator } from '../../text/sentences.ts';
  import Symbol from '../drawing/Symbol.svelte';
  import { getSession } from '../page/context.ts';
  import QuizCard from './QuizCard.svelte';

  /** Kept on one line. */
  const COORDINATE = /((?:row|column|rank) \d+)/i;

  const { explorer }: { explorer: Explorer } = $props();
  const session = getSession();
  const { run, transport, quiz } = $derived(explorer);
  const { event, queens, step, counters } = $derived(explorer.glance);
  const strategy = $derived(strategyById(run.search.strategy));
  const narrator = $derived(new Narrator(run.search, session.notation));
  const sentence = $derived(narrator.describe(event, queens));
  const ended = $derived(step === run.total);
  const closedLine = $derived(describeClosedLine(run.search, session.notation));
  const { solutions } = $derived(counters);

  const meaning = $derived(
    ended ? (solutions ? 'solution' : 'attacked') : event && meaningOf(event),
  );
  const headline = $derived.by(() => {
    if (ended && !(event?.type === 'solution' && run.search.goal === 'first')) {
      return solutions ? plural(solutions, 'solution') : 'No solution';
    }
    return event ? headlineOf(event) : strategy.name;
  });
</script>

{#snippet narration()}
  <strong style:color={meaning && `var(--${meaning})`}>
    {#if meaning}<Symbol symbol={SYMBOLS[meaning]} />{/if}{headline}
    {#if explorer.isAtBreakpoint}<span class="muted small">at a breakpoint</span>{/if}
  </strong>
  <p>
    {#each sentence.split(COORDINATE) as piece, at (at)}<span class={{ whole: at % 2 }}>
        {piece}
      </span>{/each}
    {#if ended}<b>
        {describeEnding(run.search, solutions)}
      </b>{:else if !event && closedLine}<b>
        It will find no solution, since {closedLine}.
      </b>{:else if !event}{strategy.summary}{/if}
  </p>
{/snippet}

<section class={['card', { quiz }]} aria-label="This step">
  {#if quiz}
    <QuizCard {quiz} {explorer} {narration} {sentence} />
  {:else}
    <!-- Silent during play, which would flood a screen reader. -->
    <div
      role="status"
      aria-live={transport.direction || transport.hurried || transport.waiting ? 'off' : 'polite'}
    >
      {@render narration()}
    </div>
    {#if transport.racing && session.link.layout === 'page'}<p class="muted small">
        One step of many. Faint queens come and go quickly.
      </p>{/if}
  {/if}
</section>

<style>
  section {
    min-height: 7.7rem;
    padding: 0.6rem 0.75rem;
    font-size: 0.875rem;

    &.quiz {
      display: flex;
      min-height: 10.5rem;
    }

    :global([data-space='stacked']) & {
      min-height: 8.7rem;
    }

    :global([data-space='roomy']:not([data-layout='page'])) & {
      min-height: 4.1rem;
      padding-block: 0.35rem;
      align-content: center;

      &.quiz {
        min-height: 6.6rem;
      }

      [role='status'] {
        display: grid;
        grid-template-columns: 11em 1fr;
        align-items: center;
      }
    }

    :global([data-space='roomy'][data-layout='present']) & {
      font-size: 1.125rem;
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

  .whole {
    white-space: nowrap;
  }

  b {
    font-weight: 600;
  }
</style>
