<script lang="ts">
  import { formatUrl } from '../../../shell/page/address-bar.svelte.ts';
  import { getSession } from '../../../shell/page/context.ts';
  import { AS_PAGE, type Link } from '../../../shell/routing/route.ts';
  import { isShareable } from '../../lessons/ui/sources.ts';
  import { linkToShare } from '../share-state.svelte.ts';
  import LinkToCopy from '../../../shell/controls/LinkToCopy.svelte';

  const session = getSession();
  const shared = $derived(linkToShare(session));
  const { lesson, stop } = $derived(shared);
  const isLab = $derived(session.route.view === 'lab' && !lesson);
  /** The link keys that carry the Lab's program. It is undefined if that is too long for a link. */
  const programKeys = $derived(isLab ? session.model.programLinkKeys?.() : {});
  /** Students get the normal page, even if the teacher is in the presentation layout. */
  const url = $derived(
    formatUrl({ ...shared, ...programKeys, ...(shared.layout === 'present' && AS_PAGE) } as Link),
  );
</script>

{#if lesson && !isShareable(lesson)}
  <p><b>This lesson is not in its link.</b> Pass on its file, or an offline copy with it.</p>
{:else if lesson}
  <p>This link carries the whole lesson, and opens it at stop {stop ?? 1}.</p>
{:else if session.route.view === 'homework' && session.route.homework}
  <p>This link opens this homework, with no name or answer.</p>
{:else if session.route.view === 'homework'}
  <p>
    <b>This link opens the teacher’s page.</b> The one for the class is on that page, under “Set homework”.
  </p>
{:else if !isLab}
  <p>
    This link opens the same search at the same step, {session.route.layout === 'present'
      ? 'on the normal page'
      : 'as you see it now'}.
  </p>
{:else if programKeys}
  <p>
    This link opens the Lab with the text that is in the editor. Nothing runs until Run is pressed.
  </p>
{:else}
  <p><b>The text in the editor is too long for a link, and is left out.</b> Send it as a file.</p>
{/if}
<LinkToCopy {url} />
