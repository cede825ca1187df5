<script lang="ts">
  import History from '@lucide/svelte/icons/history';
  import type { DraftHistory, StoredDraft } from '../storage/draft-history.ts';
  import { plural } from '../../core/text/format.ts';
  import Menu from './Menu.svelte';
  import SavedList from './SavedList.svelte';

  const { drafts, onchoose }: { drafts: DraftHistory; onchoose: (draft: StoredDraft) => void } =
    $props();
  const { earlier } = $derived(drafts);

  const getFirstLine = (text: string) => /\S.{0,60}/.exec(text)![0];
</script>

{#if earlier.length}
  <Menu class="small">
    {#snippet trigger()}<History />Earlier drafts{/snippet}
    {#snippet children(close)}
      <SavedList
        items={earlier.map(({ key, savedAt, value }) => ({
          title: (value.title ? `${value.title}: ` : '') + getFirstLine(value.text),
          detail: plural(value.text.length, 'character'),
          savedAt,
          open: () => (close(), onchoose(value)),
          remove: () => drafts.delete(key),
        }))}
      />
    {/snippet}
  </Menu>
{/if}
