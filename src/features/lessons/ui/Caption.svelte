<script lang="ts">
  import { childTokens, decodeEntities, type Token } from '../markdown.ts';
  import { isAppLink } from '../stop.ts';

  const { tokens }: { tokens: readonly Token[] } = $props();

  /**
   * These are the only elements that an author's Markdown can create. Anything else is plain text.
   */
  const ELEMENTS: Partial<Record<Token['type'], string>> = {
    paragraph: 'p',
    heading: 'p',
    strong: 'b',
    em: 'i',
    list_item: 'li',
  };
</script>

{#snippet renderTokens(siblings: readonly Token[])}
  {#each siblings as token, at (at)}
    {const element = $derived(
      token.type === 'list' ? (token.ordered ? 'ol' : 'ul') : ELEMENTS[token.type],
    )}
    {#if element}<svelte:element
        this={element}
        {...token.type === 'list' && token.ordered && { start: token.start }}
      >
        {@render renderTokens(childTokens(token))}
      </svelte:element>
    {:else if token.type === 'codespan'}<code>{token.text}</code>
    {:else if token.type === 'code'}<pre>{token.text}</pre>
    {:else if token.type === 'link' && !isAppLink(token.href) && token.text !== token.href}{@render renderTokens(
        childTokens(token),
      )} ({token.href})
    {:else if token.type === 'br'}<br />
    {:else if childTokens(token).length}{@render renderTokens(childTokens(token))}
    {:else if 'text' in token}{decodeEntities(token.text)}{/if}
  {/each}
{/snippet}

{@render renderTokens(tokens)}

<style>
  code,
  pre {
    font-family: var(--mono);
    font-size: 0.93em;
  }

  pre {
    margin: 0;
    white-space: pre-wrap;
  }
</style>
