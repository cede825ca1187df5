<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Copy from '@lucide/svelte/icons/copy';
  import { copyText } from '../page/clipboard.ts';
  import { getSession } from '../page/context.ts';

  interface Props {
    label: string;
    /** Shows the icon alone. */
    bare?: boolean;
    text: () => string | Promise<string>;
    /** Where the text is shown, so that it can be copied by hand if need be. */
    field?: HTMLInputElement | HTMLTextAreaElement;
  }

  const { label, bare, text, field }: Props = $props();
  const session = getSession();
  let copied = $state(false);

  async function copy() {
    field?.select();
    copied = await copyText(await text());
    if (copied) return void setTimeout(() => (copied = false), 2000);
    const otherwise = bare ? 'Select the text and copy it by hand.' : 'Download it instead.';
    const advice = field ? 'The text is selected: copy it by hand.' : otherwise;
    session.notice = { text: `The browser did not allow copying. ${advice}` };
  }
</script>

<button
  class={{ outlined: !bare }}
  aria-label={label}
  title={bare ? label : undefined}
  onclick={copy}
>
  {#if copied}<Check color="var(--solution)" />{:else}<Copy />{/if}{bare ? '' : label}
</button>
<span class="unseen" aria-live="polite">{copied ? 'Copied' : ''}</span>
