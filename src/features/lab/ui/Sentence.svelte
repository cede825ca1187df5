<!-- A sentence in which code stands between backticks. -->
<script lang="ts">
  const { text }: { text: string } = $props();
</script>

{#each text.split('`') as part, index (index)}{#if index % 2}<code>
      {part}
    </code>{:else}{part}{/if}{/each}

<style>
  code {
    padding: 0 0.2em;
    border-radius: 0.25em;
    background: var(--tint);
    font: 0.92em var(--mono);
    font-variant-ligatures: none;
    box-decoration-break: clone;
  }
</style>
