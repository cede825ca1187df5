<script lang="ts">
  import Undo from '@lucide/svelte/icons/undo-2';
  import { prefersReducedMotion } from 'svelte/motion';
  import type { Session } from '../app/session.svelte.ts';
  import { saveSettings } from '../io/settings.ts';
  import { capitalise } from '../notation/numbers.ts';
  import { describePuzzle } from '../text/sentences.ts';
  import InTurn from './controls/InTurn.svelte';
  import Lazy from './controls/Lazy.svelte';
  import Notice from './controls/Notice.svelte';
  import Explore from './explore/Explore.svelte';
  import Header from './header/Header.svelte';
  import { syncAddressBar } from './page/address-bar.svelte.ts';
  import { onFramesWhile } from './page/clock.svelte.ts';
  import { setLook, setSession } from './page/context.ts';
  import { dropStrayClicks } from './page/double-clicks.svelte.ts';
  import { syncFullScreen } from './page/full-screen.svelte.ts';
  import { fadeWhenIdle } from './page/idle.svelte.ts';
  import { bindKeys } from './page/keys.svelte.ts';
  import { Look } from './page/look.svelte.ts';
  import { syncPlaybackSettings } from './page/playback-settings.svelte.ts';
  import { allBuilt } from './page/turns.ts';
  import Transport from './transport/Transport.svelte';

  /** With reduced motion, fast play moves the whole page only this often. */
  const REDUCED_MOTION_STRIDE_SECONDS = 0.5;

  const props: { session: Session } = $props();
  // svelte-ignore state_referenced_locally
  const session = setSession(props.session);
  const look = setLook(new Look(session));
  const { activity, link, transport, embed } = $derived(session);

  syncAddressBar(session);
  syncFullScreen(session);
  syncPlaybackSettings(session);
  fadeWhenIdle(session);
  bindKeys(session);
  dropStrayClicks();
  onFramesWhile(
    () => !!transport?.direction,
    (seconds) =>
      transport?.tick(seconds, prefersReducedMotion.current ? REDUCED_MOTION_STRIDE_SECONDS : 0),
  );
  $effect(() => saveSettings(() => localStorage, session.settings));

  /** The first view is built in parts, and shown whole. */
  let isBuilt = $state(false);
  $effect(() => void allBuilt().then(() => (isBuilt = true)));
</script>

<svelte:head>
  <title>
    Queenscope · {capitalise(link.view)}{link.view === 'explore' || link.view === 'solutions'
      ? ` · ${describePuzzle(link)}`
      : ''}
  </title>
</svelte:head>

<div class="ruler" bind:clientWidth={null, (width: number) => (look.scale = width / 160)}></div>

<div class="app" style:opacity={isBuilt ? undefined : 0}>
  {#if !embed}<InTurn><Header /></InTurn>{/if}
  <main>
    {#if embed}<h1 class="unseen">Queenscope</h1>{/if}
    {#if embed?.showsWayBack}
      <div>
        <button
          class="outlined"
          aria-disabled={!embed.wayBack}
          onclick={() => embed.wayBack && session.change(embed.wayBack)}
        >
          <Undo />Back to where you began
        </button>
      </div>
    {/if}
    {#if !session.dialog}<div class="notice"><Notice /></div>{/if}
    {#if link.homework && link.view !== 'homework'}
      <Lazy load={() => import('./homework/WayBack.svelte')} props={{}} />
    {/if}
    {#if link.lesson}<Lazy load={() => import('./lessons/Lesson.svelte')} props={{}} />{/if}
    {#if activity.kind === 'compare'}
      <Lazy load={() => import('./compare/Compare.svelte')} props={{ comparison: activity }} />
    {:else if activity.kind === 'solutions'}
      <Lazy load={() => import('./solutions/Solutions.svelte')} props={{ gallery: activity }} />
    {:else if activity.kind === 'lab'}
      <Lazy load={() => import('./lab/Lab.svelte')} props={{}} />
    {:else if activity.kind === 'homework'}
      <Lazy load={() => import('./homework/Homework.svelte')} props={{ homework: activity }} />
    {:else}
      <InTurn><Explore {activity} /></InTurn>
    {/if}
    {#if transport}<InTurn><Transport {transport} /></InTurn>{/if}
  </main>
</div>

{#if session.dialog === 'help'}
  <Lazy load={() => import('./header/Help.svelte')} props={{}} />
{:else if session.dialog === 'share'}
  <Lazy load={() => import('./share/Share.svelte')} props={{}} />
{:else if session.dialog === 'lessons'}
  <Lazy load={() => import('./lessons/Lessons.svelte')} props={{}} />
{:else if session.dialog === 'paste'}
  <Lazy load={() => import('./hand/PasteBoard.svelte')} props={{}} />
{/if}

<style>
  .ruler {
    width: 10rem;
  }

  .app,
  main {
    display: flex;
    flex-direction: column;
  }

  .app {
    min-height: 100dvh;

    :global([data-space='roomy']) & {
      height: 100dvh;
    }
  }

  main {
    position: relative;
    flex: 1;
    gap: var(--gap);
    min-height: 0;
    padding: 0 var(--gap) var(--gap);

    :global([data-layout='embed']) & {
      padding-top: var(--gap);
    }
  }

  .notice {
    position: sticky;
    top: var(--gap);
    z-index: 5;

    &:empty {
      display: none;
    }
  }
</style>
