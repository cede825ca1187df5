<!-- Takes the place of a view whose link cannot be read. -->
<script lang="ts">
  const { error }: { error: Error } = $props();
</script>

<p class="card" role="alert">{error.message}</p>

<style>
  p {
    padding: 0.75rem;
    border-color: var(--rejected);
  }
</style>
