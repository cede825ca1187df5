<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import { editSearch, removeSearch } from '../search-list.ts';
  import { comparedOf, type Compared } from '../../../shell/routing/route.ts';
  import { isPlain } from '../../../problems/queens/rules/puzzle.ts';
  import type { QueensSearch } from '../../../problems/queens/rules/search.ts';
  import {
    isLocalSearch,
    strategyName,
    STUDENT,
  } from '../../../problems/queens/strategies/index.ts';
  import Menu from '../../../shell/controls/Menu.svelte';
  import SearchFields from '../../../shell/header/SearchFields.svelte';
  import { getSession } from '../../../shell/page/context.ts';
  import AnotherSeed from '../../../shell/header/AnotherSeed.svelte';
  import { openSearch } from './open-search.ts';

  interface Props {
    search: QueensSearch;
    index: number;
    step: number;
    /** Stands in for its size and strategy, where room is short. */
    label?: string;
  }

  const { search, index, step, label }: Props = $props();
  const session = getSession();
  const compared = $derived(comparedOf(session.route));
  const isStudent = $derived(search.strategy === STUDENT);

  const edit = (change: Partial<Compared>) =>
    session.change(editSearch(session.route, index, change));
</script>

<Menu title="Change this search" style="flex: 0 1 auto; min-width: {label ? 'auto' : 0}">
  {#snippet face()}
    {#if label}<b>{label}</b>{:else}
      <b>n = {search.n}{isPlain(search) ? '' : ', set by hand'}</b>
      <span class="muted">
        {strategyName(search.strategy)}{isLocalSearch(search)
          ? `, seed ${search.seed}`
          : search.goal === 'first'
            ? ', first'
            : ''}
      </span>
      <ChevronDown />{/if}
  {/snippet}
  {#snippet children(close)}
    {#if !isStudent}<div class="fields"><SearchFields {search} onchange={edit} /></div>{/if}
    <div class="row">
      <button class="outlined" onclick={() => openSearch(session, search, step)}>
        Open in {isStudent ? 'the Lab' : 'Explore'}
      </button>
      {#if isLocalSearch(search)}<AnotherSeed />{/if}
      {#if isStudent || compared.length > 1}
        <button
          class="outlined"
          onclick={() => {
            close();
            session.change(removeSearch(session.route, index));
          }}
        >
          Remove
        </button>
      {/if}
    </div>
  {/snippet}
</Menu>

<style>
  span {
    overflow: hidden;
    font-weight: 400;
    text-overflow: ellipsis;
  }
</style>
