<script lang="ts">
  import { panelsOf, type Link } from '../../io/links/link.ts';
  import { readWholeNumber } from '../../notation/whole-number.ts';
  import { orRefusal, Refusal } from '../../puzzle/refusal.ts';
  import { clamp } from '../../render/tree/viewport.ts';
  import { escapeMarkup } from '../../text/markup.ts';
  import CopyButton from '../controls/CopyButton.svelte';
  import PanelChoice from '../header/PanelChoice.svelte';
  import { urlOf } from '../page/address-bar.svelte.ts';
  import { getSession } from '../page/context.ts';
  import LocalWarning from './LocalWarning.svelte';

  const session = getSession();
  const { link, drafts } = $derived(session);
  const { panels, fromText, toText } = $derived(
    link.lesson ? { panels: undefined, fromText: '', toText: '' } : drafts.embedOf(link),
  );
  let field = $state<HTMLTextAreaElement>();
  const embedded = $derived<Link>({ ...session.shared, layout: 'embed', panels });

  const height = $derived(
    link.lesson ||
      (session.explorer &&
        panelsOf(embedded).some((panel) => panel === 'code' || panel === 'stack'))
      ? 800
      : 560,
  );

  const snippet = $derived(
    orRefusal(() => {
      const total = session.explorer?.run.total;
      const from = fromText.trim() ? readWholeNumber(fromText, 'The first step', 0, total) : 0;
      const to = toText.trim() ? readWholeNumber(toText, 'The last step', from, total) : undefined;
      const url = urlOf({
        ...embedded,
        from,
        to,
        step: clamp(embedded.step, from, to ?? Infinity),
      });
      return `<iframe src="${escapeMarkup(url)}" title="Queenscope" width="100%" height="${height}" allow="clipboard-write" style="border: 0"></iframe>`;
    }),
  );
</script>

<p>Paste this into a course page. It needs no cookies and no storage.</p>
{#if session.explorer && !link.lesson}
  <PanelChoice
    panels={panelsOf(embedded)}
    onchange={(panels) => drafts.changeEmbed(link, { panels })}
  />
  <div class="row">
    <label>
      First step <input
        inputmode="numeric"
        placeholder="start"
        bind:value={() => fromText, (fromText) => drafts.changeEmbed(link, { fromText })}
      />
    </label>
    <label>
      Last step <input
        inputmode="numeric"
        placeholder="end"
        bind:value={() => toText, (toText) => drafts.changeEmbed(link, { toText })}
      />
    </label>
  </div>
{/if}
{#if snippet instanceof Refusal}
  <p role="alert">{snippet.message}</p>
{:else}
  <textarea bind:this={field} aria-label="Embed snippet" rows="4" readonly value={snippet}
  ></textarea>
  <div><CopyButton label="Copy snippet" text={() => snippet} {field} /></div>
{/if}
<LocalWarning />

<style>
  input {
    width: 8rem;
  }
</style>
