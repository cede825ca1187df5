<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import Printer from '@lucide/svelte/icons/printer';
  import type { Run } from '../../playback/run.svelte.ts';
  import { worksheetOf } from '../../render/worksheet.ts';
  import { getSession } from '../page/context.ts';
  import { download } from '../page/download.ts';

  const { run }: { run: Run } = $props();
  const session = getSession();
  const html = $derived(worksheetOf(run.trace, session.notation));
  let preview: HTMLIFrameElement;
</script>

<p>A blank tree and a trace table for this puzzle. The answer key follows on its own pages.</p>
<iframe bind:this={preview} title="Worksheet preview" srcdoc={html}></iframe>
<div class="row">
  <button class="primary" onclick={() => preview.contentWindow!.print()}><Printer />Print</button>
  <button class="outlined" onclick={() => download('queenscope-worksheet.html', html)}>
    <Download />Download
  </button>
</div>

<style>
  iframe {
    width: 100%;
    height: min(24rem, 52vh);
    border: 1px solid var(--line);
    border-radius: var(--radius);
    color-scheme: light;
  }
</style>
