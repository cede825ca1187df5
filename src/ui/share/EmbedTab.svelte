<script lang="ts">
  import { panelsOf, type Link, type Panel } from '../../formats/links/link.ts';
  import { escapeMarkup } from '../../formats/markup.ts';
  import { readWholeNumber } from '../../notation/whole-number.ts';
  import { orRefusal, Refusal } from '../../search/refusal.ts';
  import { clamp } from '../../tree/viewport.ts';
  import CopyButton from '../controls/CopyButton.svelte';
  import PanelChoice from '../header/PanelChoice.svelte';
  import { urlOf } from '../page/address-bar.svelte.ts';
  import { getSession } from '../page/context.ts';
  import LocalWarning from './LocalWarning.svelte';

  const session = getSession();
  let panels = $state.raw<readonly Panel[] | undefined>(session.link.panels);
  let fromText = $state(session.link.from ? String(session.link.from) : '');
  let toText = $state(String(session.link.to ?? ''));
  const embedded = $derived<Link>({ ...session.current, layout: 'embed', panels });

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
      return `<iframe src="${escapeMarkup(url)}" title="Queenscope" width="100%" height="560" style="border: 0"></iframe>`;
    }),
  );
</script>

<p>Paste this into a course page. It needs no cookies and no storage.</p>
{#if session.explorer}
  <PanelChoice panels={panelsOf(embedded)} onchange={(chosen) => (panels = chosen)} />
  <div class="row">
    <label>
      First step <input inputmode="numeric" placeholder="start" bind:value={fromText} />
    </label>
    <label>Last step <input inputmode="numeric" placeholder="end" bind:value={toText} /></label>
  </div>
{/if}
{#if snippet instanceof Refusal}
  <p role="alert">{snippet.message}</p>
{:else}
  <textarea aria-label="Embed snippet" rows="4" readonly value={snippet}></textarea>
  <div><CopyButton label="Copy snippet" text={() => snippet} /></div>
{/if}
<LocalWarning />

<style>
  input {
    width: 8rem;
  }
</style>
