<script lang="ts" generics="Value extends string">
  import { groups } from 'd3-array';

  interface Props {
    label: string;
    /** If this is true, only screen readers get the label. */
    hideLabel?: boolean;
    options: readonly (readonly [value: Value, name: string, group?: string])[];
    value: Value;
    onchange: (value: Value) => void;
  }

  const { label, hideLabel = false, options, value, onchange }: Props = $props();
  const id = $props.id();

  function choose({ currentTarget }: { currentTarget: HTMLSelectElement }) {
    onchange(currentTarget.value as Value);
    // The change may have been rejected, so the element is reset to the current value.
    currentTarget.value = value;
  }
</script>

{#snippet optionList(items: typeof options)}
  {#each items as [option, name] (option)}<option value={option}>{name}</option>{/each}
{/snippet}

{#if !hideLabel}<label for={id}>{label}</label>{/if}
<select {id} aria-label={hideLabel ? label : undefined} {value} onchange={choose}>
  {#each groups(options, ([, , group]) => group) as [group, members] (group)}
    {#if group}<optgroup label={group}>
        {@render optionList(members)}
      </optgroup>{:else}{@render optionList(members)}{/if}
  {/each}
</select>
