<script lang="ts">
  import type { Run } from '../../core/playback/run.svelte.ts';
  import { describeProgress } from '../../core/text/progress.ts';
  import JobProgress from './JobProgress.svelte';

  const { run }: { run: Run } = $props();
  const { job, progress, lastKnownStep } = $derived(run);
</script>

{#if !run.totals}
  <JobProgress
    {job}
    fraction={progress.fraction}
    detail={describeProgress(progress, lastKnownStep)}
  />
{/if}
