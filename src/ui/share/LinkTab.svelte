<script lang="ts">
  import { encode } from 'uqr';
  import { AS_PAGE, LONGEST_QR_LINK } from '../../io/links/link.ts';
  import { pathData } from '../../render/pen.ts';
  import CopyButton from '../controls/CopyButton.svelte';
  import { travels } from '../lessons/sources.ts';
  import { urlOf } from '../page/address-bar.svelte.ts';
  import { getSession } from '../page/context.ts';
  import LocalWarning from './LocalWarning.svelte';

  const session = getSession();
  let field = $state<HTMLInputElement>();
  const { lesson, stop } = $derived(session.shared);
  const isLab = $derived(session.link.view === 'lab' && !lesson);
  const program = $derived(isLab ? session.lab.state?.shared : {});
  /** The class gets the normal page, not the teacher's slide. */
  const url = $derived(
    urlOf({ ...session.shared, ...program, ...(session.link.layout === 'present' && AS_PAGE) }),
  );
  const qr = $derived(url.length <= LONGEST_QR_LINK ? encode(url, { border: 4 }) : undefined);
</script>

{#if lesson && !travels(lesson)}
  <p><b>This lesson is not in its link.</b> Pass on its file, or an offline copy with it.</p>
{:else if lesson}
  <p>This link carries the whole lesson, and opens it at stop {stop ?? 1}.</p>
{:else if !isLab}
  <p>
    This link opens the same puzzle at the same step, with your conventions{session.link.layout ===
    'present'
      ? ', on the normal page'
      : ' and panels'}.
  </p>
{:else if program}
  <p>
    This link opens the Lab with the text that is in the editor. Nothing runs until Run is pressed.
  </p>
{:else}
  <p><b>The text in the editor is too long for a link, and is left out.</b> Send it as a file.</p>
{/if}
<div class="row">
  <input
    bind:this={field}
    aria-label="Link"
    readonly
    value={url}
    onfocus={({ currentTarget }) => currentTarget.select()}
  />
  <CopyButton label="Copy link" text={() => url} {field} />
</div>
{#if qr}
  <svg
    viewBox="0 0 {qr.size} {qr.size}"
    role="img"
    aria-label="QR code of the link"
    shape-rendering="crispEdges"
  >
    <path
      d={pathData((path) =>
        qr.data.forEach((row, y) => row.forEach((dark, x) => dark && path.rect(x, y, 1, 1))),
      )}
    />
  </svg>
{:else}
  <p class="muted">This link is too long for a QR code.</p>
{/if}
<LocalWarning />

<style>
  input {
    flex: 1 1 12rem;
  }

  svg {
    width: min(20rem, 100%, 48vh);
    margin: auto;
    border-radius: var(--radius);
    background: #fff;
    fill: #000;
  }
</style>
