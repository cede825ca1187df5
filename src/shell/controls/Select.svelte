<script lang="ts" generics="Value extends string">
  import { groups } from 'd3-array';

  interface Props {
    label: string;
    /** Keeps the label for screen readers alone. */
    bare?: boolean;
    options: readonly (readonly [value: Value, name: string, group?: string])[];
    value: Value;
    onchange: (value: Value) => void;
  }

  const { label, bare = false, options, value, onchange }: Props = $props();
  const id = $props.id();

  function choose({ currentTarget }: { currentTarget: HTMLSelectElement }) {
    onchange(currentTarget.value as Value);
    // The choice may have been refused.
    currentTarget.value = value;
  }
</script>

{#snippet listed(some: typeof options)}
  {#each some as [option, name] (option)}<option value={option}>{name}</option>{/each}
{/snippet}

{#if !bare}<label for={id}>{label}</label>{/if}
<select {id} aria-label={bare ? label : undefined} {value} onchange={choose}>
  {#each groups(options, ([, , group]) => group) as [group, members] (group)}
    {#if group}<optgroup label={group}>{@render listed(members)}</optgroup>{:else}{@render listed(
        members,
      )}{/if}
  {/each}
</select>
