<script lang="ts">
  /** True if the page comes from a file, which has no host name, or from a loopback address. */
  const isLocal = /^(|localhost|.*\.localhost|127\..*|0\.0\.0\.0|\[::1?\])$/.test(
    location.hostname,
  );
</script>

{#if isLocal}
  <p class="muted small">
    This copy of Queenscope runs on your own computer, so its address works only here. For a class,
    put the offline copy on your course’s site and share from there, or serve it with <kbd>
      --host 0.0.0.0
    </kbd> and open the network address that is printed.
  </p>
{/if}
