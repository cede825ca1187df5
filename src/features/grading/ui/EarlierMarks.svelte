<script lang="ts">
  import type { SavedTables } from '../batch/saved-tables.ts';
  import { plural } from '../../../core/text/format.ts';
  import SavedWorkMenu from '../../../shell/controls/SavedWorkMenu.svelte';

  interface Props {
    tables: Pick<SavedTables<never>, 'others' | 'delete'>;
    onchoose: (id: string) => void;
  }

  const { tables, onchoose }: Props = $props();
</script>

<SavedWorkMenu
  label="Saved marks"
  buttonClass="outlined"
  items={tables.others.map(({ id, savedAt, rowCount, firstFile }) => ({
    title: `${plural(rowCount, 'row')}, from ${firstFile}`,
    savedAt,
    open: () => onchoose(id),
    remove: () => tables.delete(id),
  }))}
/>
