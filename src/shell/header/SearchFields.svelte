<script lang="ts">
  import { comparedOf, type Compared } from '../routing/route.ts';
  import { readSize } from '../routing/read-link.ts';
  import { MAX_SIZE } from '../../problems/queens/rules/puzzle.ts';
  import { changeStrategy } from '../../problems/queens/create-search.ts';
  import { fullName, isLocalSearch, STRATEGIES } from '../../problems/queens/strategies/index.ts';
  import { FAMILIES } from '../../problems/queens/strategies/strategy.ts';
  import Field from '../controls/Field.svelte';
  import Select from '../controls/Select.svelte';
  import { getSession } from '../page/context.ts';

  interface Props {
    search: Compared;
    bare?: boolean;
    onchange: (change: Partial<Compared>) => void;
  }

  const GOAL_NAMES = [
    ['all', 'All solutions'],
    ['first', 'First solution'],
  ] as const;
  /** Long enough to type a second digit. */
  const TYPING_PAUSE_MS = 700;

  const { search, bare = false, onchange }: Props = $props();
  const session = getSession();
  const id = $props.id();
  let field: Field;
  let timer: ReturnType<typeof setTimeout>;

  /** The goal that the user had before a local search, which allows only one. */
  let earlierGoal: Compared['goal'] | undefined;
  $effect(() => {
    if (!isLocalSearch(search)) earlierGoal = search.goal;
  });

  function pickStrategy(strategy: string) {
    const others = session.route.view === 'compare' ? comparedOf(session.route) : [];
    const goal = earlierGoal ?? others.find((other) => !isLocalSearch(other))?.goal ?? 'all';
    onchange(changeStrategy(search, strategy, goal));
  }

  function resize(text: string) {
    let n = search.n;
    session.attempt(() => (n = readSize(text)));
    if (n !== search.n) onchange({ n });
  }

  /** A pause in typing stands for Enter, unless a further digit could still make a size. */
  function awaitPause(text: string | undefined) {
    clearTimeout(timer);
    if (Number(text) * 10 > MAX_SIZE) timer = setTimeout(field.commit, TYPING_PAUSE_MS);
  }

  $effect(() => () => clearTimeout(timer));
</script>

<label for={id}>
  {#if bare}<i>n</i> ={:else}Board size{/if}
</label>
<Field
  bind:this={field}
  {id}
  type="number"
  aria-label="Board size"
  title="Board size"
  min="1"
  max={MAX_SIZE}
  style="flex: none; width: 3.3rem; font-weight: 600"
  value={String(search.n)}
  oncommit={resize}
  ondraft={awaitPause}
/>
<Select
  {bare}
  label="Strategy"
  options={STRATEGIES.map(
    (strategy) => [strategy.id, fullName(strategy), FAMILIES[strategy.family]] as const,
  )}
  value={search.strategy}
  onchange={pickStrategy}
/>
<Select
  {bare}
  label="Goal"
  options={GOAL_NAMES.slice(isLocalSearch(search) ? 1 : 0)}
  value={search.goal}
  onchange={(goal) => onchange({ goal })}
/>

<style>
  label {
    flex: none;
    gap: 0.2rem;
  }
</style>
