<script lang="ts">
  import type { Component, Snippet } from 'svelte';
  import type { HTMLButtonAttributes } from 'svelte/elements';
  import { getAction, type Command } from '../commands.ts';
  import { keyLabels } from '../shortcuts.ts';
  import { preventFocus } from '../page/clicks.ts';
  import { getSession } from '../page/context.ts';

  interface Props extends Omit<HTMLButtonAttributes, 'command'> {
    command: Command;
    icon?: Component;
    label?: string;
    children?: Snippet;
  }

  const { command, icon: Icon, label = command.label, children, ...attributes }: Props = $props();
  const session = getSession();
  const available = $derived(!!getAction(session, command));
</script>

<!-- The button is never `disabled`, because it would lose the focus at the last step. -->
<button
  aria-label={label}
  aria-disabled={!available}
  title="{label} ({keyLabels(command)[0]})"
  onclick={() => getAction(session, command)?.()}
  onmousedown={preventFocus}
  {...attributes}
>
  {#if Icon}<Icon />{/if}{@render children?.()}
</button>
