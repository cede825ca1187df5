<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import { IS_OFFLINE_COPY, OFFLINE_FILE } from '../../../shell/page/offline-copy.ts';
</script>

<p>
  One HTML file holds all of Queenscope but the Lab’s Python. It opens from a memory stick or a
  download folder with no network, and it can be put on any web site as it is.
</p>
{#if IS_OFFLINE_COPY && location.protocol === 'file:'}
  <p><b>This page is that file.</b> Pass it on to share it.</p>
{:else}
  <div>
    <a
      class="button primary"
      href={IS_OFFLINE_COPY ? location.pathname : OFFLINE_FILE}
      download={OFFLINE_FILE}
    >
      <Download />Download {OFFLINE_FILE}
    </a>
  </div>
{/if}
