<script lang="ts">
  import type { Explorer } from '../../app/explore/explorer.svelte.ts';
  import { describeClosedLine } from '../../notation/closed-line.ts';
  import { capitalise, plural } from '../../notation/numbers.ts';
  import { meaningOf } from '../../render/board/board-marks.ts';
  import { JUMP, SYMBOLS } from '../../render/symbols.ts';
  import { strategyById } from '../../solvers/index.ts';
  import { describeBeat } from '../../text/calls.ts';
  import { describeEnding } from '../../text/sentences.ts';
  import { describeStart, describeStep, headlineOf } from '../../text/steps.ts';
  import Lazy from '../controls/Lazy.svelte';
  import Symbol from '../drawing/Symbol.svelte';
  import { getSession } from '../page/context.ts';

  /** A name such as "row 3", which is not broken across lines. */
  const COORDINATE = /((?:row|column|rank) \d+)/i;

  const { explorer }: { explorer: Explorer } = $props();
  const session = getSession();
  const { notation } = $derived(session);
  const { run, transport, quiz, beat } = $derived(explorer);
  const { event, step, counters } = $derived(explorer.glance);
  const strategy = $derived(strategyById(run.search.strategy));
  const sentence = $derived.by(() => {
    if (beat) return describeBeat(beat, run.search, notation);
    return event ? describeStep(event, notation) : describeStart(run.search, notation);
  });
  /** Line by line, the search ends with its last return. */
  const ended = $derived(step === run.total && !transport.neighbour(1));
  const closedLine = $derived(describeClosedLine(run.search, notation));
  const { solutions } = $derived(counters);

  const meaning = $derived(
    ended ? (solutions ? 'solution' : 'attacked') : !beat && event ? meaningOf(event) : undefined,
  );
  const isJump = $derived(!ended && event?.type === 'backtrack' && event.jump);
  const headline = $derived.by(() => {
    if (ended && !(event?.type === 'solution' && run.search.goal === 'first')) {
      return solutions ? plural(solutions, 'solution') : 'No solution';
    }
    if (beat) return capitalise(beat.type);
    return event ? headlineOf(event) : strategy.name;
  });
</script>

{#snippet narration()}
  <strong style:color={meaning && `var(--${meaning})`}>
    {#if meaning}<Symbol symbol={isJump ? JUMP : SYMBOLS[meaning]} />{/if}{headline}
    {#if explorer.isAtBreakpoint}<span class="muted small">at a breakpoint</span>{/if}
  </strong>
  <p>
    {#each sentence.split(COORDINATE) as piece, at (at)}<span class={{ whole: at % 2 }}>
        {piece}
      </span>{/each}
    {#if ended}<b>
        {describeEnding(run.search, solutions)}
      </b>{:else if !event && !beat && closedLine}<b>
        It will find no solution, since {closedLine}.
      </b>{:else if !event && !beat}{strategy.summary}{/if}
  </p>
{/snippet}

<section class={['card', { quiz }]} aria-label="This step">
  {#if quiz}
    <Lazy
      load={() => import('./QuizCard.svelte')}
      props={{ quiz, explorer, narration, sentence }}
    />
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
    min-height: 7.9rem;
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
