<script lang="ts">
  import { TRACE_LINES } from '../trace-lines.ts';
  import CopyButton from '../../../shell/controls/CopyButton.svelte';
  import Segmented from '../../../shell/controls/Segmented.svelte';

  type Language = keyof typeof TRACE_LINES;

  const names = Object.fromEntries(Object.keys(TRACE_LINES).map((name) => [name, name]));
  let language = $state<Language>('Java');
  const { size, place, remove } = $derived(TRACE_LINES[language]);
</script>

<p>Add these three lines. Run your program, and paste all that it prints.</p>
<Segmented
  label="Language of the lines"
  options={names}
  value={language}
  onchange={(chosen) => (language = chosen as Language)}
/>
<dl>
  <dt class="muted small">Once, before the search starts</dt>
  <dd><pre>{size}</pre></dd>
  <dt class="muted small">Just after the line that puts a queen on the board</dt>
  <dd><pre>{place}</pre></dd>
  <dt class="muted small">Just after the line that removes that queen</dt>
  <dd><pre>{remove}</pre></dd>
</dl>
<p class="muted small">
  If you keep one column for each row and only overwrite it, print “remove” when the recursive call
  has returned and the loop continues.
</p>
<div>
  <CopyButton
    label="Copy the three lines"
    fallbackAdvice="Select them instead."
    text={() => `${size}\n${place}\n${remove}\n`}
  />
</div>

<style>
  pre {
    padding: 0.25rem 0.6rem;
    border-radius: var(--radius);
    background: var(--background);
    font: var(--code) / 1.6 var(--mono);
    font-variant-ligatures: none;
    white-space: pre-wrap;
  }

  dd {
    margin: 0.1rem 0 0.4rem;
  }
</style>
