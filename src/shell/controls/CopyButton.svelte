<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Copy from '@lucide/svelte/icons/copy';
  import { copyText } from '../page/clipboard.ts';
  import { getSession } from '../page/context.ts';

  interface Props {
    label: string;
    /** What to suggest if the browser refuses, and there is no field. */
    otherwise?: string;
    text: () => string | Promise<string>;
    /** Where the text is shown, so that it can be copied by hand if need be. */
    field?: HTMLInputElement | HTMLTextAreaElement;
  }

  const { label, otherwise = 'Download it instead.', text, field }: Props = $props();
  const session = getSession();
  let copied = $state(false);

  async function copy() {
    field?.select();
    copied = await copyText(await text());
    if (copied) return void setTimeout(() => (copied = false), 2000);
    const advice = field ? 'The text is selected: copy it by hand.' : otherwise;
    session.notice = { text: `The browser did not allow copying. ${advice}` };
  }
</script>

<button class="outlined" onclick={copy}>
  {#if copied}<Check color="var(--solution)" />{:else}<Copy />{/if}{label}
</button>
<span class="unseen" aria-live="polite">{copied ? 'Copied' : ''}</span>
