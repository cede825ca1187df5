<script lang="ts">
  import Dialog from '../../../shell/controls/Dialog.svelte';
  import Segmented from '../../../shell/controls/Segmented.svelte';
  import { getSession } from '../../../shell/page/context.ts';
  import EmbedTab from './EmbedTab.svelte';
  import FigureTab from './FigureTab.svelte';
  import GifTab from './GifTab.svelte';
  import LinkTab from './LinkTab.svelte';
  import OfflineTab from './OfflineTab.svelte';
  import WorksheetTab from './WorksheetTab.svelte';

  const session = getSession();
  const { model } = $derived(session);
  const { drafts } = session;
  const tabs = $derived({
    link: 'Link',
    ...((model.runs.length || model.kind === 'hand' || session.route.lesson) && {
      embed: 'Embed',
    }),
    ...(session.route.view === 'explore' && { figure: 'Figure' }),
    ...(model.kind === 'explore' && !model.quiz && { gif: 'GIF' }),
    ...(model.kind === 'explore' && !model.isLocal && { worksheet: 'Worksheet' }),
    offline: 'Offline copy',
  });
  const tab = $derived(drafts.shareTab in tabs ? drafts.shareTab : 'link');

  // Playback pauses, so that the link and the figures show one step.
  $effect(() => session.player?.pause());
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
  {:else if tab === 'figure' && (model.kind === 'explore' || model.kind === 'hand')}
    <FigureTab {model} />
  {:else if tab === 'gif' && model.kind === 'explore'}
    <GifTab explorer={model} />
  {:else if tab === 'worksheet' && model.kind === 'explore'}
    {#if model.quiz}
      <p>The worksheet’s key would give away the answers in Predict. Choose Watch to get it.</p>
    {:else}
      <WorksheetTab run={model.run} />
    {/if}
  {:else if tab === 'offline'}
    <OfflineTab />
  {:else}
    <LinkTab />
  {/if}
</Dialog>
