<script lang="ts">
  import { encode } from 'uqr';
  import { AS_PAGE } from '../../io/links/link.ts';
  import { pathData } from '../../render/pen.ts';
  import CopyButton from '../controls/CopyButton.svelte';
  import { urlOf } from '../page/address-bar.svelte.ts';
  import { getSession } from '../page/context.ts';
  import LocalWarning from './LocalWarning.svelte';

  /** What the largest QR code holds. */
  const LONGEST_QR_BYTES = 2953;

  const session = getSession();
  let field = $state<HTMLInputElement>();
  const isLab = $derived(session.link.view === 'lab');
  const program = $derived(isLab ? session.lab.state?.shared : {});
  /** The class gets the normal page, not the teacher's slide. */
  const url = $derived(
    urlOf({ ...session.current, ...program, ...(session.link.layout === 'present' && AS_PAGE) }),
  );
  const qr = $derived(url.length <= LONGEST_QR_BYTES ? encode(url, { border: 4 }) : undefined);
</script>

{#if !isLab}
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
