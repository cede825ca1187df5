<script lang="ts">
  import Dialog from '../controls/Dialog.svelte';
  import Segmented from '../controls/Segmented.svelte';
  import { getSession } from '../page/context.ts';
  import EmbedTab from './EmbedTab.svelte';
  import FigureTab from './FigureTab.svelte';
  import GifTab from './GifTab.svelte';
  import LinkTab from './LinkTab.svelte';
  import OfflineTab from './OfflineTab.svelte';
  import WorksheetTab from './WorksheetTab.svelte';

  const session = getSession();
  const { activity } = $derived(session);
  const { drafts } = session;
  const tabs = $derived({
    link: 'Link',
    ...((activity.runs.length || activity.kind === 'hand' || session.link.lesson) && {
      embed: 'Embed',
    }),
    ...(session.link.view === 'explore' && { figure: 'Figure' }),
    ...(activity.kind === 'explore' && !activity.quiz && { gif: 'GIF' }),
    ...(activity.kind === 'explore' && !activity.isLocal && { worksheet: 'Worksheet' }),
    offline: 'Offline copy',
  });
  const tab = $derived(drafts.shareTab in tabs ? drafts.shareTab : 'link');

  // Playback pauses, so that the link and the figures show one step.
  $effect(() => session.transport?.pause());
</script>

<Dialog title="Share" width={42}>
  <Segmented
    label="What to share"
    options={tabs}
    value={tab}
    onchange={(chosen) => (drafts.shareTab = chosen)}
  />
  {#if tab === 'embed'}
    <EmbedTab />
  {:else if tab === 'figure' && (activity.kind === 'explore' || activity.kind === 'hand')}
    <FigureTab {activity} />
  {:else if tab === 'gif' && activity.kind === 'explore'}
    <GifTab explorer={activity} />
  {:else if tab === 'worksheet' && activity.kind === 'explore'}
    {#if activity.quiz}
      <p>The worksheet’s key would give away the answers in Predict. Choose Watch to get it.</p>
    {:else}
      <WorksheetTab run={activity.run} />
    {/if}
  {:else if tab === 'offline'}
    <OfflineTab />
  {:else}
    <LinkTab />
  {/if}
</Dialog>
