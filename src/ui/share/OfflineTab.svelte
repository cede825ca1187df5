<script lang="ts">
  import Download from '@lucide/svelte/icons/download';

  const FILE = 'queenscope.html';
  const isTheFile = import.meta.env.MODE === 'single';
</script>

<p>
  One HTML file holds all of Queenscope but the Lab’s Python. It opens from a memory stick or a
  download folder with no network, and it can be put on any web site as it is.
</p>
{#if isTheFile && location.protocol === 'file:'}
  <p><b>This page is that file.</b> Pass it on to share it.</p>
{:else}
  <div>
    <a class="button primary" href={isTheFile ? location.pathname : FILE} download={FILE}>
      <Download />Download {FILE}
    </a>
  </div>
{/if}
