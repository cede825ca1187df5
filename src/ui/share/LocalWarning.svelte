<script lang="ts">
  const isLocal = /^(|localhost|127\..*|\[::1\])$/.test(location.hostname);
</script>

{#if isLocal}
  <p class="muted small">
    This copy of Queenscope runs on your own computer, so its address works only here. For a class,
    put the offline copy on your course’s site and share from there.
  </p>
{/if}
