<script lang="ts" generics="Props extends Record<string, unknown>">
  import type { Component } from 'svelte';
  import { getSession } from '../page/context.ts';

  const { load, props }: { load: () => Promise<{ default: Component<Props> }>; props: Props } =
    $props();
  const session = getSession();
  let Loaded = $state.raw<Component<Props>>();

  $effect(() => {
    load().then(
      (module) => (Loaded = module.default),
      () => {
        session.dialog = undefined;
        session.notice = {
          text: 'That part of Queenscope could not be loaded. Check the connection.',
          action: { label: 'Reload', run: () => location.reload() },
        };
      },
    );
  });
</script>

{#if Loaded}<Loaded {...props} />{:else}<span hidden aria-busy="true"></span>{/if}
