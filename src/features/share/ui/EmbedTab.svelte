<script lang="ts">
  import { panelsOf, type Route } from '../../../shell/routing/route.ts';
  import { readInteger } from '../../../core/text/read-integer.ts';
  import { resultOrError, UserError } from '../../../core/user-error.ts';
  import { clamp } from '../../../core/tree/viewport.ts';
  import { escapeMarkup } from '../../../core/text/markup.ts';
  import CopyButton from '../../../shell/controls/CopyButton.svelte';
  import PanelChoice from '../../explore/ui/PanelChoice.svelte';
  import { urlOf } from '../../../shell/page/address-bar.svelte.ts';
  import { getSession } from '../../../shell/page/context.ts';
  import LocalWarning from '../../../shell/controls/LocalWarning.svelte';

  const session = getSession();
  const { route, drafts } = $derived(session);
  const { panels, fromText, toText } = $derived(
    route.lesson ? { panels: undefined, fromText: '', toText: '' } : drafts.embedOf(route),
  );
  let field = $state<HTMLTextAreaElement>();
  const embedded = $derived<Route>({ ...session.shared, layout: 'embed', panels });

  const height = $derived(
    route.lesson ||
      (session.explorer &&
        panelsOf(embedded).some((panel) => panel === 'code' || panel === 'stack'))
      ? 800
      : 560,
  );

  const snippet = $derived(
    resultOrError(() => {
      const total = session.explorer?.run.total;
      const from = fromText.trim() ? readInteger(fromText, 'The first step', 0, total) : 0;
      const to = toText.trim() ? readInteger(toText, 'The last step', from, total) : undefined;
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
{#if session.explorer && !route.lesson}
  <PanelChoice
    panels={panelsOf(embedded)}
    onchange={(panels) => drafts.changeEmbed(route, { panels })}
  />
  <div class="row">
    <label>
      First step <input
        inputmode="numeric"
        placeholder="start"
        bind:value={() => fromText, (fromText) => drafts.changeEmbed(route, { fromText })}
      />
    </label>
    <label>
      Last step <input
        inputmode="numeric"
        placeholder="end"
        bind:value={() => toText, (toText) => drafts.changeEmbed(route, { toText })}
      />
    </label>
  </div>
{/if}
{#if snippet instanceof UserError}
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
