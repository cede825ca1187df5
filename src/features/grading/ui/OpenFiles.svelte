<script lang="ts">
  import FolderOpen from '@lucide/svelte/icons/folder-open';
  import { droppedFiles } from './dropped-files.ts';

  const { label, onopen }: { label: string; onopen: (files: File[]) => void } = $props();

  function choose({ currentTarget }: { currentTarget: HTMLInputElement }) {
    if (currentTarget.files?.length) onopen([...currentTarget.files]);
    // The same file may be opened again, once it has been mended.
    currentTarget.value = '';
  }

  async function drop(event: DragEvent) {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    if (event.type === 'drop') onopen(await droppedFiles(event.dataTransfer));
  }
</script>

<svelte:window ondragover={drop} ondrop={drop} />

<label class="button outlined">
  <FolderOpen />{label}<input class="unseen" type="file" multiple onchange={choose} />
</label>
