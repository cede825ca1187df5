<script lang="ts">
  import FolderOpen from '@lucide/svelte/icons/folder-open';
  import { readDroppedFiles } from './dropped-files.ts';

  const { label, onopen }: { label: string; onopen: (files: File[]) => void } = $props();

  function choose({ currentTarget }: { currentTarget: HTMLInputElement }) {
    if (currentTarget.files?.length) onopen([...currentTarget.files]);
    // Clearing the input lets the user open the same file again after fixing it.
    currentTarget.value = '';
  }

  async function drop(event: DragEvent) {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    if (event.type === 'drop') onopen(await readDroppedFiles(event.dataTransfer));
  }
</script>

<svelte:window ondragover={drop} ondrop={drop} />

<label class="button outlined">
  <FolderOpen />{label}<input class="unseen" type="file" multiple onchange={choose} />
</label>
