<script lang="ts">
  import History from '@lucide/svelte/icons/history';
  import type { MarkTables } from '../../app/saved/mark-tables.ts';
  import { plural } from '../../notation/numbers.ts';
  import Menu from '../controls/Menu.svelte';
  import SavedList from './SavedList.svelte';

  interface Props {
    tables: Pick<MarkTables<never>, 'others' | 'delete'>;
    onchoose: (id: string) => void;
  }

  const { tables, onchoose }: Props = $props();
  const { others } = $derived(tables);
</script>

{#if others.length}
  <Menu class="outlined">
    {#snippet face()}<History />Saved marks{/snippet}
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
