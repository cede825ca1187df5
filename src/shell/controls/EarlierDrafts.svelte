<script lang="ts">
  import type { DraftHistory, StoredDraft } from '../storage/draft-history.ts';
  import { plural } from '../../core/text/format.ts';
  import SavedWorkMenu from './SavedWorkMenu.svelte';

  const { drafts, onchoose }: { drafts: DraftHistory; onchoose: (draft: StoredDraft) => void } =
    $props();

  /** Returns the start of the first line that is not blank. */
  const getFirstLine = (text: string) => /\S.{0,60}/.exec(text)![0];
</script>

<SavedWorkMenu
  label="Earlier drafts"
  buttonClass="small"
  items={drafts.earlier.map(({ key, savedAt, value }) => ({
    title: (value.title ? `${value.title}: ` : '') + getFirstLine(value.text),
    detail: plural(value.text.length, 'character'),
    savedAt,
    open: () => onchoose(value),
    remove: () => drafts.delete(key),
  }))}
/>
