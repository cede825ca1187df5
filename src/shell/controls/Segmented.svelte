<script lang="ts" generics="Value extends string">
  import { preventFocus } from '../page/clicks.ts';

  interface Props {
    label: string;
    /** The text of the button for each value. */
    options: Partial<Record<Value, string>>;
    value: Value;
    onchange: (value: Value) => void;
  }

  const { label, options, value, onchange }: Props = $props();
</script>

<!-- These are buttons, because radio buttons would take the arrow keys away from playback. -->
<div role="group" aria-label={label}>
  {#each Object.entries(options) as [option, name] (option)}
    <button
      onmousedown={preventFocus}
      aria-pressed={option === value}
      onclick={() => onchange(option as Value)}
    >
      {name}
    </button>
  {/each}
</div>

<style>
  div {
    display: inline-flex;
    flex-wrap: wrap;
    width: fit-content;
    padding: 1px;
    border-radius: var(--radius);
    background: var(--background);
    box-shadow: inset 0 0 0 1px var(--line);
  }

  button {
    min-height: max(1.55rem, var(--target));
    padding: 0 0.55rem;
    color: var(--muted);
    font-size: var(--small);

    &[aria-pressed='true'] {
      border-color: var(--control);
      background: var(--panel);
      color: var(--ink);
    }
  }
</style>
