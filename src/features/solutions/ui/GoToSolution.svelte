<script lang="ts">
  const { go }: { go: (text: string) => void } = $props();
  let text = $state('');

  function submit(event: Event) {
    event.preventDefault();
    // Releasing the focus lets the keys control playback again.
    (document.activeElement as HTMLElement | null)?.blur();
    go(text);
  }
</script>

<form class="row" onsubmit={submit}>
  <label>Go to solution <input inputmode="numeric" placeholder="number" bind:value={text} /></label>
  <button class="outlined">Go</button>
</form>

<style>
  input {
    width: 6rem;
  }
</style>
