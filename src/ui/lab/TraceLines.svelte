<script lang="ts">
  import { TRACE_LINES } from '../../lab/trace-lines.ts';
  import CopyButton from '../controls/CopyButton.svelte';
  import Segmented from '../controls/Segmented.svelte';

  type Language = keyof typeof TRACE_LINES;

  const names = Object.fromEntries(Object.keys(TRACE_LINES).map((name) => [name, name]));
  let language = $state<Language>('Java');
  const { place, remove } = $derived(TRACE_LINES[language]);
</script>

<p>Add two lines around your recursive call. Run your program, and paste all that it prints.</p>
<Segmented
  label="Language of the lines"
  options={names}
  value={language}
  onchange={(chosen) => (language = chosen as Language)}
/>
<pre><b>{place}</b>
<span class="muted">solve(row + 1)</span>
<b>{remove}</b></pre>
<div>
  <CopyButton
    label="Copy the two lines"
    otherwise="Select them instead."
    text={() => `${place}\n${remove}\n`}
  />
</div>

<style>
  pre {
    padding: 0.5rem 0.6rem;
    border-radius: var(--radius);
    background: var(--ground);
    font: var(--code) / 1.6 var(--mono);
    font-variant-ligatures: none;
    white-space: pre-wrap;
  }

  b {
    font-weight: 500;
  }
</style>
