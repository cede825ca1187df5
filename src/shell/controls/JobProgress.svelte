<script lang="ts">
  import CircleStop from '@lucide/svelte/icons/circle-stop';
  import Play from '@lucide/svelte/icons/circle-play';
  import type { Job } from '../../core/playback/job.svelte.ts';
  import { preventFocus, ignoreSecondClick } from '../page/clicks.ts';

  interface Props {
    job: Job;
    /** This is undefined if the progress cannot be known. */
    fraction?: number;
    detail?: string;
  }

  const { job, fraction, detail }: Props = $props();
  /** A job's name is a word such as "Counting". */
  const activity = $derived(job.name.toLowerCase());
  const running = $derived(job.status === 'running');
  const action = $derived(`${running ? 'Stop' : 'Resume'} ${activity}`);
</script>

{#if running || job.status === 'stopped'}
  <span class="muted small">
    {#if !running}
      {activity} stopped
    {:else}
      {#if fraction === undefined}
        <progress aria-label={job.name}></progress>
      {:else}
        <progress aria-label={job.name} value={fraction}></progress>
      {/if}
      {activity}{detail && `, ${detail}`}
    {/if}
    <button
      aria-label={action}
      title={action}
      onmousedown={preventFocus}
      onclick={ignoreSecondClick(() => (running ? job.stop() : job.start()))}
    >
      {#if running}<CircleStop />Stop{:else}<Play />Resume{/if}
    </button>
  </span>
{/if}

<style>
  span {
    display: inline-flex;
    align-items: center;
    gap: 0.4rem;
    max-width: 100%;
    white-space: nowrap;
  }

  progress {
    min-width: 1.5rem;
  }

  button {
    gap: 0.2rem;
    min-height: max(1.5rem, var(--target));
    padding: 0 0.25rem;
    color: var(--ink);
    pointer-events: auto;
  }
</style>
