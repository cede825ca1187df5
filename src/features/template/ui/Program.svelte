<script lang="ts">
  import { findFunctions } from '../../../core/listings/functions.ts';
  import type { Language, ListingLine } from '../../../core/listings/listing.ts';
  import type { Search } from '../../../core/search.ts';
  import { problemOf } from '../../../problems/index.ts';
  import CopyButton from '../../../shell/controls/CopyButton.svelte';
  import Select from '../../../shell/controls/Select.svelte';
  import { getSession } from '../../../shell/page/context.ts';
  import CodeText from '../../explore/ui/code/CodeText.svelte';
  import { packDraft } from '../../grading/submissions/drafts.ts';
  import { TEMPLATE_PROBLEMS } from '../programs.ts';

  interface Props {
    label: string;
    search: Search;
    language: Language;
    lines: readonly ListingLine[];
    /** For each line of `solve`, this is true if the other program has another line there. */
    differing: readonly boolean[];
    onchoose: (problem: string) => void;
  }

  const { label, search, language, lines, differing, onchoose }: Props = $props();
  const session = getSession();
  const solver = $derived(findFunctions(lines)[0].lines);
  const start = $derived(lines.indexOf(solver[0]));
  /** `solve` comes first in every language, so that the two sides line up. */
  const rest = $derived([
    ...lines.slice(start + solver.length + 1),
    ...(start ? [{ code: '' }, ...lines.slice(0, start)] : []),
  ]);
  const text = $derived(lines.map(({ code }) => `${code}\n`).join(''));

  const watch = () =>
    session.change({
      input: undefined,
      ...search,
      strategy: problemOf(search).strategies[0].id,
      view: 'explore',
      mode: 'watch',
      code: language,
    });
</script>

<section class="card pane" aria-label={label}>
  <div class="row head">
    <Select
      hideLabel
      {label}
      options={TEMPLATE_PROBLEMS.map(({ id, name }) => [id, name] as const)}
      value={search.problem}
      onchange={onchoose}
    />
    {#if !session.embed}
      <span class="row push fades">
        <button class="small" onclick={watch}>Watch it</button>
        {#if language !== 'pseudocode'}
          <button
            class="small"
            onclick={() =>
              session.change({ view: 'lab', program: packDraft({ text, kind: language }) })}
          >
            Open in the Lab
          </button>
        {/if}
        <CopyButton
          label="Copy"
          fallbackAdvice="Select the text and copy it by hand."
          text={() => text}
        />
      </span>
    {/if}
  </div>
  <!-- A scrollable area must be reachable by keyboard. -->
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <div class="listing" role="group" aria-label="Listing" tabindex="0">
    <div class="solver">
      {#each solver as line, at (at)}
        <div class={['line', { differs: differing[at] }]}><CodeText {line} {language} /></div>
      {/each}
    </div>
    <p class="muted small">
      The problem’s own rules and data follow.{start
        ? ' Copy gives the lines in the program’s real order.'
        : ''}
    </p>
    {#each rest as line, at (at)}<div class="line"><CodeText {line} {language} /></div>{/each}
  </div>
</section>

<style>
  .head {
    padding: 0.4rem 0.5rem;
  }

  .listing {
    overflow-y: auto;
    padding-bottom: 0.5rem;
    outline-offset: -2px;
    font-size: var(--code);
    line-height: 1.45;
    scrollbar-width: thin;
  }

  .solver {
    padding: 0.3rem 0 0.6rem;
    border-bottom: 1px solid var(--line);
    font-size: 1.12em;
  }

  .line {
    display: flex;
    min-height: 1lh;
    padding: 0 0.75rem;
  }

  .differs {
    background: var(--accent-tint);
    box-shadow: inset 3px 0 var(--placed);
  }

  p {
    padding: 0.5rem 0.75rem 0.3rem;
  }
</style>
