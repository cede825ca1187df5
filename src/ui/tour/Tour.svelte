<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { tick } from 'svelte';
  import { tourStops, visit } from '../../app/tour.ts';
  import { getSession } from '../page/context.ts';

  const session = getSession();
  const stops = tourStops();
  let index = $state(0);
  const isLast = $derived(index === stops.length - 1);

  async function go(to: number) {
    if (to === stops.length) return session.endTour();
    if (to < 0) return;
    visit(session, stops[(index = to)]);
    await tick();
    if (stops[to].onTree)
      document.querySelector('[role=application]')?.scrollIntoView({ block: 'end' });
    else scrollTo(0, 0);
  }

  // Outside any effect, which would own the state of the activity that the visit begins.
  queueMicrotask(() => go(0));
</script>

<section class="card" aria-label="Tour">
  <div aria-live="polite">
    <h2>{stops[index].title} <span class="muted small">{index + 1} of {stops.length}</span></h2>
    <p>{stops[index].text}</p>
  </div>
  <div class="row">
    <button class="outlined" aria-disabled={!index} onclick={() => go(index - 1)}>Back</button>
    <button class="primary" onclick={() => go(index + 1)} {@attach (button) => button.focus()}>
      {isLast ? 'Finish' : 'Next'}
    </button>
    <button aria-label="Leave the tour" onclick={() => session.endTour()}><X /></button>
  </div>
</section>

<style>
  section {
    display: flex;
    flex: none;
    flex-wrap: wrap;
    align-items: center;
    justify-content: end;
    gap: 0.4rem 1rem;
    min-height: 4.7rem;
    padding: 0.4rem 0.5rem 0.4rem 0.75rem;
    border-color: var(--placed);
    font-size: 0.875rem;

    @media (height >= 600px) {
      position: sticky;
      top: 0;
      z-index: 3;
    }

    > :first-child {
      flex: 1 1 18rem;
    }
  }

  h2 {
    color: var(--placed);
    font-size: inherit;
  }

  span {
    margin-left: 0.4rem;
    font-weight: 400;
  }
</style>
