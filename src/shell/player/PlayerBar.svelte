<script lang="ts">
  import ExternalLink from '@lucide/svelte/icons/external-link';
  import type { Snippet } from 'svelte';
  import type { Player } from '../../core/playback/player.svelte.ts';
  import type { Span } from '../../core/tree/viewport.ts';
  import { formatUrl } from '../page/address-bar.svelte.ts';
  import { getSession, getTheme } from '../page/context.ts';
  import { AS_PAGE } from '../routing/route.ts';
  import Buttons from './Buttons.svelte';
  import SpeedSlider from './SpeedSlider.svelte';
  import StepReadout from './StepReadout.svelte';
  import Timeline from './Timeline.svelte';

  interface Props {
    player: Player;
    /** This is drawn behind the timeline. */
    backdrop: Snippet<[span: Span, width: number, height: number]>;
    /** The number to show after "of". It is left out if it is undefined. */
    total: number | undefined;
    /** `skipButton` comes after Step forward, and `menu` after Go to end. */
    skipButton?: Snippet;
    menu?: Snippet;
    /** Shows the range of steps that playback is limited to. */
    range?: Snippet;
    counters?: Snippet;
  }

  const { player, backdrop, total, skipButton, menu, range, counters }: Props = $props();
  const session = getSession();
  const theme = getTheme();
</script>

<div class={['player', { card: theme.isLargeScreen }]}>
  <section class={['bar', { card: !theme.isLargeScreen }]} aria-label="Playback">
    <div class="buttons fades"><Buttons {player} {skipButton} />{@render menu?.()}</div>
    {#if !theme.isLargeScreen}<div class="step">
        <StepReadout {player} {total} />{@render range?.()}
      </div>{/if}
    <div class="timeline">
      <Timeline {player} {backdrop} />
      {#if theme.isLargeScreen && !session.embed}{@render range?.()}{/if}
    </div>
  </section>
  <section class={{ card: !theme.isLargeScreen }} aria-label="Pace and counters">
    <div class="speed"><SpeedSlider {player} /></div>
    <div class="row">
      {#if theme.isLargeScreen}<StepReadout {player} {total} />{/if}
      {#if session.embed}
        {#if theme.isLargeScreen}{@render range?.()}{/if}
        <a
          class="button push small"
          target="_blank"
          href={formatUrl({ ...session.current, ...AS_PAGE })}
        >
          Queenscope <ExternalLink />
        </a>
      {:else if theme.isLargeScreen || player.hasBegun}
        {@render counters?.()}
      {/if}
    </div>
  </section>
</div>

<style>
  /* On a small screen the two sections are separate cards, so that only the first is sticky. */
  .player {
    display: contents;
    --columns: minmax(min-content, clamp(18.5rem, 30%, 23.5rem)) minmax(0, 1fr);
  }

  section {
    display: grid;
    flex: none;
    grid-template-columns: minmax(0, 1fr);
    align-items: center;
    gap: 0.25rem 1.25rem;
    padding: 0.4rem 0.6rem;
  }

  .bar {
    margin-top: auto;
  }

  .buttons {
    display: flex;
    align-items: center;
    justify-content: space-between;
  }

  .timeline {
    display: flex;
    align-items: center;
    gap: 0.25rem;
  }

  .step {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 0.4rem;
  }

  @media (width >= 36rem) {
    section {
      grid-template-columns: var(--columns);
    }

    .step + .timeline {
      grid-area: 1 / 2 / 3;
    }
  }

  @media (width < 36rem) {
    .bar {
      grid-template: 'buttons buttons' 'step timeline' / auto minmax(0, 1fr);
      gap: 0.2rem 0.4rem;
      padding: 0.3rem 0.3rem 0.45rem;
    }

    .buttons {
      grid-area: buttons;
    }

    .timeline {
      grid-area: timeline;
    }

    .step {
      display: contents;

      > :global(:not(label, .total)) {
        grid-column: 1 / -1;
      }
    }
  }

  /* Eight buttons of the usual width do not fit the smallest phones. */
  @media (width < 24rem) {
    .buttons > :global(button) {
      flex: 0 1 44px;
      min-width: 0;
    }
  }

  @media (height >= 280px) {
    :global([data-space='stacked']) .bar {
      position: sticky;
      bottom: 0;
      z-index: 3;
      box-shadow: var(--shadow);
    }
  }

  :global([data-space='large']) {
    .player {
      --speed-height: max(1.9rem, var(--target));
      display: grid;
      flex: none;
      grid-template-columns: var(--columns);
      gap: 0.25rem 1.25rem;
      margin-top: auto;
      padding: 0.35rem 0.6rem 0.2rem;
    }

    section {
      display: contents;
    }

    /* The buttons keep their distance from the window's bottom edge, even if the counters wrap. */
    .buttons {
      grid-area: 1 / 1 / 3;
      align-self: end;
      margin-bottom: calc(var(--speed-height) + 0.25rem);
    }

    .speed {
      grid-area: 2 / 1;
      align-content: center;
      align-self: end;
      height: var(--speed-height);
    }

    .timeline {
      grid-area: 1 / 2;
    }

    .row {
      grid-area: 2 / 2;
      row-gap: 0;
    }
  }
</style>
