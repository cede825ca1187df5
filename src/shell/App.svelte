<script lang="ts">
  import Undo from '@lucide/svelte/icons/undo-2';
  import { prefersReducedMotion } from 'svelte/motion';
  import type { Session } from './session.svelte.ts';
  import { saveSettings } from './storage/settings.ts';
  import { capitalise } from '../core/text/format.ts';
  import { describePuzzle } from '../problems/queens/sentences/puzzle.ts';
  import InTurn from './controls/InTurn.svelte';
  import Lazy from './controls/Lazy.svelte';
  import Notice from './controls/Notice.svelte';
  import Explore from '../features/explore/ui/Explore.svelte';
  import Header from './header/Header.svelte';
  import { syncAddressBar } from './page/address-bar.svelte.ts';
  import { onFramesWhile } from './page/clock.svelte.ts';
  import { setTheme, setSession } from './page/context.ts';
  import { dropStrayClicks } from './page/double-clicks.svelte.ts';
  import { syncFullScreen } from './page/full-screen.svelte.ts';
  import { fadeWhenIdle } from './page/idle.svelte.ts';
  import { bindKeys } from './page/keys.svelte.ts';
  import { Theme } from './page/theme.svelte.ts';
  import { syncPlaybackSettings } from './page/playback-settings.svelte.ts';
  import { allBuilt } from './page/turns.ts';
  import PlayerBar from './player/PlayerBar.svelte';

  /** With reduced motion, fast play moves the whole page only this often. */
  const REDUCED_MOTION_STRIDE_SECONDS = 0.5;

  const props: { session: Session } = $props();
  // svelte-ignore state_referenced_locally
  const session = setSession(props.session);
  const theme = setTheme(new Theme(session));
  const { model, route, player, embed } = $derived(session);

  syncAddressBar(session);
  syncFullScreen(session);
  syncPlaybackSettings(session);
  fadeWhenIdle(session);
  bindKeys(session);
  dropStrayClicks();
  onFramesWhile(
    () => !!player?.direction,
    (seconds) =>
      player?.tick(seconds, prefersReducedMotion.current ? REDUCED_MOTION_STRIDE_SECONDS : 0),
  );
  $effect(() => saveSettings(() => localStorage, session.settings));

  /** The first view is built in parts, and shown whole. */
  let isBuilt = $state(false);
  $effect(() => void allBuilt().then(() => (isBuilt = true)));
</script>

<svelte:head>
  <title>
    Queenscope · {capitalise(route.view)}{route.view === 'explore' || route.view === 'solutions'
      ? ` · ${describePuzzle(route)}`
      : ''}
  </title>
</svelte:head>

<div class="ruler" bind:clientWidth={null, (width: number) => (theme.scale = width / 160)}></div>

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
    {#if route.homework && route.view !== 'homework'}
      <Lazy load={() => import('../features/homework/ui/WayBack.svelte')} props={{}} />
    {/if}
    {#if route.lesson}<Lazy
        load={() => import('../features/lessons/ui/Lesson.svelte')}
        props={{}}
      />{/if}
    {#if model.kind === 'compare'}
      <Lazy
        load={() => import('../features/compare/ui/Compare.svelte')}
        props={{ comparison: model }}
      />
    {:else if model.kind === 'solutions'}
      <Lazy
        load={() => import('../features/solutions/ui/Solutions.svelte')}
        props={{ list: model }}
      />
    {:else if model.kind === 'lab'}
      <Lazy load={() => import('../features/lab/ui/Lab.svelte')} props={{}} />
    {:else if model.kind === 'homework'}
      <Lazy
        load={() => import('../features/homework/ui/Homework.svelte')}
        props={{ homework: model }}
      />
    {:else}
      <InTurn><Explore {model} /></InTurn>
    {/if}
    {#if player}<InTurn><PlayerBar {player} /></InTurn>{/if}
  </main>
</div>

{#if session.dialog === 'help'}
  <Lazy load={() => import('./header/Help.svelte')} props={{}} />
{:else if session.dialog === 'share'}
  <Lazy load={() => import('../features/share/ui/Share.svelte')} props={{}} />
{:else if session.dialog === 'lessons'}
  <Lazy load={() => import('../features/lessons/ui/Lessons.svelte')} props={{}} />
{:else if session.dialog === 'paste'}
  <Lazy load={() => import('../features/explore/by-hand/ui/PasteBoard.svelte')} props={{}} />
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
