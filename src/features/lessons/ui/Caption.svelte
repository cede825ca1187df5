<script lang="ts">
  import { partsOf, withoutEntities, type Token } from '../markdown.ts';
  import { isMoment } from '../stop.ts';

  const { tokens }: { tokens: readonly Token[] } = $props();

  /** The only elements that an author's text can make. All else is shown as its words. */
  const ELEMENTS: Partial<Record<Token['type'], string>> = {
    paragraph: 'p',
    heading: 'p',
    strong: 'b',
    em: 'i',
    list_item: 'li',
  };
</script>

{#snippet all(some: readonly Token[])}
  {#each some as token, at (at)}
    {const element = $derived(
      token.type === 'list' ? (token.ordered ? 'ol' : 'ul') : ELEMENTS[token.type],
    )}
    {#if element}<svelte:element
        this={element}
        {...token.type === 'list' && token.ordered && { start: token.start }}
      >
        {@render all(partsOf(token))}
      </svelte:element>
    {:else if token.type === 'codespan'}<code>{token.text}</code>
    {:else if token.type === 'code'}<pre>{token.text}</pre>
    {:else if token.type === 'link' && !isMoment(token.href) && token.text !== token.href}{@render all(
        partsOf(token),
      )} ({token.href})
    {:else if token.type === 'br'}<br />
    {:else if partsOf(token).length}{@render all(partsOf(token))}
    {:else if 'text' in token}{withoutEntities(token.text)}{/if}
  {/each}
{/snippet}

{@render all(tokens)}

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
