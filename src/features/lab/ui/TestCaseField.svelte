<!-- The box for a program's input, or the one for its expected output. -->
<script lang="ts">
  import type { TestCase } from '../../../shell/storage/test-case.ts';

  interface Props {
    field: 'input' | 'expected';
    testCase: TestCase;
    /** A program that asks for input gets this while the box is empty. */
    defaultInput: number;
    onedit: (change: TestCase) => void;
    onrun?: () => void;
  }

  const { field, testCase, defaultInput, onedit, onrun }: Props = $props();

  function onKeyDown(event: KeyboardEvent) {
    if (event.key === 'Enter' && (event.ctrlKey || event.metaKey)) onrun?.();
  }
</script>

<textarea
  aria-label={field === 'input' ? 'Standard input' : 'Expected output'}
  placeholder={field === 'input'
    ? `Type what the program should read. If this is empty, it reads ${defaultInput}.`
    : 'Paste what the program should print. The Lab then lists the lines that differ.'}
  spellcheck="false"
  autocapitalize="off"
  value={testCase[field] ?? ''}
  oninput={({ currentTarget }) => onedit({ [field]: currentTarget.value })}
  onkeydown={onKeyDown}></textarea>
{#if field === 'expected'}
  <label class="small">
    <input
      type="checkbox"
      checked={!!testCase.anyOrder}
      onchange={({ currentTarget }) => onedit({ anyOrder: currentTarget.checked })}
    />
    The lines may come in any order
  </label>
{/if}

<style>
  textarea {
    flex: 1;
    min-height: 3.5rem;
    font: var(--code) / 1.3 var(--mono);
    font-variant-ligatures: none;
    resize: none;
  }

  textarea::placeholder {
    color: var(--muted);
    font-family: Inter, system-ui, sans-serif;
  }
</style>
