<script lang="ts">
  import { whole } from '../../notation/numbers.ts';
  import { goToStep } from '../../player/go-to.ts';
  import type { Transport } from '../../player/transport.svelte.ts';
  import CountProgress from '../controls/CountProgress.svelte';
  import { getSession } from '../page/context.ts';

  const { transport }: { transport: Transport } = $props();
  const session = getSession();
  const { activity, explorer, link } = $derived(session);
  const { extent, last } = $derived(transport.track);
  const counting = $derived(activity.runs.findLast((run) => !run.totals));
  /** What is being typed, which playback must not overwrite. */
  let draft = $state<string>();

  function commit() {
    const typed = draft;
    draft = undefined;
    if (typed !== undefined) goToStep(session, typed);
  }
</script>

<label>
  <span class="muted">Step</span>
  <input
    aria-label="Step number"
    inputmode="numeric"
    style:width="calc({Math.max(3, String(extent).length * 1.2)}ch + 1.2rem)"
    value={draft ?? whole(transport.glance)}
    onfocus={({ currentTarget }) => currentTarget.select()}
    oninput={({ currentTarget }) => (draft = currentTarget.value)}
    onchange={commit}
    onkeydown={({ key }) => key === 'Enter' && commit()}
  />
</label>
{#if explorer?.quiz}
  <!-- A quiz keeps the total to itself. -->
{:else if counting}
  <CountProgress run={counting} />
{:else if last !== undefined}
  <span class="muted">of {whole(explorer?.run.total ?? last)}</span>
{/if}
{#if explorer && !session.beforeTour && (link.from || link.to !== undefined)}
  <span class="muted small">
    ({whole(link.from)} to {link.to === undefined ? 'the end' : whole(link.to)} on show)
  </span>
{/if}

<style>
  input {
    min-height: 1.6rem;
    font-weight: 600;
    text-align: right;
  }
</style>
