<script lang="ts">
  import History from '@lucide/svelte/icons/history';
  import type { SavedTables } from '../batch/saved-tables.ts';
  import { plural } from '../../../core/text/format.ts';
  import Menu from '../../../shell/controls/Menu.svelte';
  import SavedList from '../../../shell/controls/SavedList.svelte';

  interface Props {
    tables: Pick<SavedTables<never>, 'others' | 'delete'>;
    onchoose: (id: string) => void;
  }

  const { tables, onchoose }: Props = $props();
  const { others } = $derived(tables);
</script>

{#if others.length}
  <Menu class="outlined">
    {#snippet trigger()}<History />Saved marks{/snippet}
    {#snippet children(close)}
      <SavedList
        items={others.map(({ id, savedAt, rowCount, firstFile }) => ({
          title: `${plural(rowCount, 'row')}, from ${firstFile}`,
          detail: '',
          savedAt,
          open: () => (close(), onchoose(id)),
          remove: () => tables.delete(id),
        }))}
      />
    {/snippet}
  </Menu>
{/if}
