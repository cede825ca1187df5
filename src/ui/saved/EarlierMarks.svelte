<script lang="ts">
  import History from '@lucide/svelte/icons/history';
  import type { TableSummary } from '../../app/saved/mark-tables.ts';
  import { plural } from '../../notation/numbers.ts';
  import Menu from '../controls/Menu.svelte';
  import SavedList from './SavedList.svelte';

  const { tables, onchoose }: { tables: TableSummary[]; onchoose: (id: string) => void } = $props();
</script>

{#if tables.length}
  <Menu class="outlined">
    {#snippet face()}<History />Saved marks{/snippet}
    {#snippet children(close)}
      <SavedList
        items={tables.map(({ id, savedAt, rowCount, firstFile }) => ({
          title: `${plural(rowCount, 'row')}, from ${firstFile}`,
          detail: '',
          savedAt,
          open: () => (close(), onchoose(id)),
        }))}
      />
    {/snippet}
  </Menu>
{/if}
