<!-- A link for the class, with a way to try it and to save it as an offline copy. -->
<script lang="ts">
  import ExternalLink from '@lucide/svelte/icons/external-link';
  import { formatUrl } from '../page/address-bar.svelte.ts';
  import type { Link } from '../routing/route.ts';
  import LinkToCopy from './LinkToCopy.svelte';
  import OfflineButton from './OfflineButton.svelte';

  /** `needsFullApp` is true if the link has a program that an offline copy cannot run. */
  const { link, fileName, needsFullApp }: { link: Link; fileName: string; needsFullApp: boolean } =
    $props();
</script>

<LinkToCopy {link}>
  <a class="button outlined" href={formatUrl(link)} target="_blank">
    <ExternalLink />Try it as a student
  </a>
  {#if needsFullApp}
    <span class="muted small">An offline copy can run “Fix a solver” only in JavaScript.</span>
  {:else}<OfflineButton {link} {fileName} />{/if}
</LinkToCopy>
