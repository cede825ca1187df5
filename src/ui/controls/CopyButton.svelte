<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Copy from '@lucide/svelte/icons/copy';
  import { getSession } from '../page/context.ts';

  const { label, text }: { label: string; text: () => string | Promise<string> } = $props();
  const session = getSession();
  let copied = $state(false);

  async function copy() {
    try {
      await navigator.clipboard.writeText(await text());
      copied = true;
      setTimeout(() => (copied = false), 2000);
    } catch {
      session.notice = {
        text: 'The browser did not allow copying. Select the text, or download it.',
      };
    }
  }
</script>

<button class="outlined" onclick={copy}>
  {#if copied}<Check color="var(--solution)" />{:else}<Copy />{/if}{label}
</button>
<span class="unseen" aria-live="polite">{copied ? 'Copied' : ''}</span>
