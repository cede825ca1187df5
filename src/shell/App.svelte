<script lang="ts">
  import Undo from '@lucide/svelte/icons/undo-2';
  import { prefersReducedMotion } from 'svelte/motion';
  import { findView, type Feature, type Loader } from './feature.ts';
  import { syncAddressBar } from './page/address-bar.svelte.ts';
  import { onFramesWhile } from './page/clock.svelte.ts';
  import { setFeatures, setSession, setTheme } from './page/context.ts';
  import { dropStrayClicks } from './page/double-clicks.svelte.ts';
  import { syncFullScreen } from './page/full-screen.svelte.ts';
  import { fadeWhenIdle } from './page/idle.svelte.ts';
  import { bindKeys } from './page/keys.svelte.ts';
  import { syncPlaybackSettings } from './page/playback-settings.svelte.ts';
  import { Theme } from './page/theme.svelte.ts';
  import { whenAllRendered } from './page/deferred-rendering.ts';
  import type { Session } from './session.svelte.ts';
  import { saveSettings } from './storage/settings.ts';
  import Deferred from './controls/Deferred.svelte';
  import Lazy from './controls/Lazy.svelte';
  import Notice from './controls/Notice.svelte';
  import Header from './header/Header.svelte';

  /** With reduced motion, fast playback updates the page only this often. */
  const REDUCED_MOTION_STRIDE_SECONDS = 0.5;

  /** This is the width of the `ruler` element at the default font size of 16 px. */
  const RULER_WIDTH_PX = 160;

  const props: { session: Session; features: readonly Feature[] } = $props();
  // svelte-ignore state_referenced_locally
  const session = setSession(props.session);
  // svelte-ignore state_referenced_locally
  const features = setFeatures(props.features);
  const theme = setTheme(new Theme(session));
  const { model, route, player, embed } = $derived(session);
  const view = $derived(findView(features, route.view));
  const dialogs: Record<string, Loader> = Object.assign(
    { help: () => import('./header/Help.svelte') },
    ...features.map((feature) => feature.dialogs),
  );

  syncAddressBar(session);
  syncFullScreen(session);
  syncPlaybackSettings(session);
  fadeWhenIdle(session);
  bindKeys(session, features);
  dropStrayClicks();
  onFramesWhile(
    () => !!player?.direction,
    (seconds) =>
      player?.tick(seconds, prefersReducedMotion.current ? REDUCED_MOTION_STRIDE_SECONDS : 0),
  );
  $effect(() => saveSettings(() => localStorage, session.settings));

  /** The first view is rendered in parts, and stays invisible until all of them are ready. */
  let isRendered = $state(false);
  $effect(() => void whenAllRendered().then(() => (isRendered = true)));
</script>

<svelte:head>
  <title>
    Queenscope · {view.label}{view.headerFields === 'search'
      ? ` · ${session.presenter.describeInstance()}`
      : ''}
  </title>
</svelte:head>

<!-- The ruler is 10rem wide, so its width in pixels follows the page's font size. -->
<div
  class="ruler"
  bind:clientWidth={null, (width: number) => (theme.scale = width / RULER_WIDTH_PX)}
></div>

<div class="app" style:opacity={isRendered ? undefined : 0}>
  {#if !embed}<Deferred><Header /></Deferred>{/if}
  <main>
    {#if embed}<h1 class="unseen">Queenscope</h1>{/if}
    {#if embed?.showsReturnButton}
      <div>
        <button
          class="outlined"
          aria-disabled={!embed.returnLink}
          onclick={() => embed.returnLink && session.change(embed.returnLink)}
        >
          <Undo />Back to where you began
        </button>
      </div>
    {/if}
    {#if !session.dialog}<div class="notice"><Notice /></div>{/if}
    {#each features as { banner }, index (index)}
      {#if banner?.isShown(route)}<Lazy load={banner.load} props={{}} />{/if}
    {/each}
    {#key view}
      {#if 'eager' in view.component}
        <Deferred><view.component.eager {model} /></Deferred>
      {:else}
        <Lazy load={view.component.lazy} props={{ model }} />
      {/if}
    {/key}
  </main>
</div>

{#key session.dialog}
  {#if session.dialog}<Lazy load={dialogs[session.dialog]} props={{}} />{/if}
{/key}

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

    :global([data-space='large']) & {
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
