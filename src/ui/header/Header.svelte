<script lang="ts">
  import CircleHelp from '@lucide/svelte/icons/circle-question-mark';
  import Minimize from '@lucide/svelte/icons/minimize';
  import Presentation from '@lucide/svelte/icons/presentation';
  import Share from '@lucide/svelte/icons/share-2';
  import X from '@lucide/svelte/icons/x';
  import icon from '../../../static/icon.svg?inline';
  import { COMMANDS } from '../../app/commands.ts';
  import { EMPTY_BOARD } from '../../app/link-changes.ts';
  import { isByHand, VIEWS, type View } from '../../io/links/link.ts';
  import CommandButton from '../controls/CommandButton.svelte';
  import { urlOf } from '../page/address-bar.svelte.ts';
  import { getSession } from '../page/context.ts';
  import SearchFields from './SearchFields.svelte';
  import SettingsMenu from './SettingsMenu.svelte';

  const session = getSession();
  const { link, settings } = $derived(session);
  const presenting = $derived(link.layout === 'present');

  const squares = $derived(
    (['given', 'blocked'] as const)
      .flatMap((kind) => (link[kind].length ? `${link[kind].length} ${kind}` : []))
      .join(', '),
  );

  function go(event: MouseEvent, view: View) {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    session.change({ view });
  }
</script>

<header class="row">
  <h1 class={{ unseen: presenting }}><img src={icon} alt="" />Queenscope</h1>
  <nav aria-label="Views">
    {#each VIEWS as view (view)}
      <a
        class="button"
        href={urlOf({ ...link, view })}
        aria-current={view === link.view ? 'page' : undefined}
        onclick={(event) => go(event, view)}
      >
        {COMMANDS[view].label}
      </a>
    {/each}
  </nav>
  {#if link.view !== 'compare'}
    <div class="search">
      <SearchFields bare search={link} onchange={(change) => session.change(change)} />
    </div>
  {/if}
  {#if squares && !isByHand(link)}
    <button
      class="set"
      aria-label="Clear the board: {squares}"
      title="Clear the board"
      onclick={() => session.change(EMPTY_BOARD)}
    >
      {squares}<X />
    </button>
  {/if}
  <div class="actions push">
    {#if presenting}
      <SettingsMenu />
      <CommandButton command={COMMANDS.present} icon={Minimize} label="Stop presenting" />
    {:else}
      {#if settings.offerTour && !squares}
        <span class="offer">
          <button aria-label="Take the tour" onclick={() => session.startTour()}>
            <span class="wide">Take the tour</span><span class="narrow">Tour</span>
          </button>
          <button aria-label="Decline the tour" onclick={() => (settings.offerTour = false)}>
            <X />
          </button>
        </span>
      {/if}
      <CommandButton command={COMMANDS.share} icon={Share}>
        <span class="wide">Share</span>
      </CommandButton>
      <span class="present">
        <CommandButton command={COMMANDS.present} icon={Presentation}>
          <span class="wide">Present</span>
        </CommandButton>
      </span>
      <SettingsMenu />
      <CommandButton command={COMMANDS.help} icon={CircleHelp} />
    {/if}
  </div>
</header>

<style>
  header {
    gap: 0.4rem 1rem;
    min-height: 3rem;
    padding: 0.4rem 0.75rem;
  }

  h1,
  nav,
  .search,
  .actions,
  .offer {
    display: flex;
    align-items: center;
    gap: 0.2rem;
  }

  h1 {
    gap: 0.45rem;
    font-size: var(--large);
    letter-spacing: -0.01em;
  }

  img {
    width: 1.5rem;
  }

  nav a {
    padding: 0 0.55rem;
    color: var(--muted);

    &[aria-current] {
      border-radius: 0;
      box-shadow: 0 2px var(--placed);
      color: var(--ink);
    }
  }

  .search {
    gap: 0.4rem;
    min-width: 0;

    :global(select:last-of-type) {
      flex: none;
    }
  }

  .offer {
    gap: 0;
    border-radius: var(--radius);
    background: var(--accent-tint);
    color: var(--placed);
  }

  .set {
    border-color: var(--control);
    border-radius: 1rem;
    padding-left: 0.65rem;
  }

  .narrow {
    display: none;
  }

  @media (width < 76rem) {
    .wide {
      display: none;
    }

    .narrow {
      display: inline;
    }
  }

  @media (width < 62rem) {
    header {
      column-gap: 0.5rem;
    }

    .set {
      order: 3;
    }

    .search {
      order: 2;
      width: 100%;
    }
  }

  @media (width < 40rem) {
    nav {
      order: 1;
      width: 100%;

      a {
        flex: 1;
      }
    }

    .present {
      display: none;
    }
  }
</style>
