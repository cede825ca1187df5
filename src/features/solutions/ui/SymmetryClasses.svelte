<script lang="ts">
  import { rollups } from 'd3-array';
  import { formatInteger, plural } from '../../../core/text/format.ts';
  import type { FoundSolution } from '../../../core/trace/trace.ts';
  import {
    listSymmetricSolutions,
    type SolutionSummary,
  } from '../../../problems/queens/rules/solution-summary.ts';
  import { SYMMETRIES } from '../../../problems/queens/rules/symmetry.ts';
  import { nameAsDrawn } from '../../../problems/queens/sentences/symmetries.ts';
  import { locateSolution, type QueensTrace } from '../../../problems/queens/state-space.ts';
  import { getSession, getTheme } from '../../../shell/page/context.ts';
  import type { SolutionList } from '../solution-list.svelte.ts';
  import VirtualRows from '../../../shell/controls/VirtualRows.svelte';
  import SolutionTile from './SolutionTile.svelte';

  interface Props {
    list: SolutionList;
    trace: QueensTrace;
    summary: SolutionSummary;
    onopen: (solution: FoundSolution) => void;
  }

  const CAPTION_REM = 2.9;
  const HEADING_REM = 2;

  const { list, trace, summary, onopen }: Props = $props();
  const session = getSession();
  const theme = getTheme();
  let width = $state(0);
  const { search } = $derived(trace);
  const rem = $derived(16 * theme.scale);
  const count = $derived(summary.classes.length);
  const columns = $derived(width > 44 * rem ? SYMMETRIES.length : width > 23 * rem ? 4 : 3);
  const thumbnailRem = $derived(Math.max(2, (width / rem - 1) / columns - 0.7));
  /** These phrases count the classes of each size, such as "11 with 8 solutions". */
  const classSizes = $derived(
    rollups(
      summary.classes,
      ({ length }) => length,
      ({ members }) => members,
    )
      .sort(([a], [b]) => b - a)
      .map(([members, classes]) => `${formatInteger(classes)} with ${plural(members, 'solution')}`),
  );

  /**
   * Lists the solutions in a class that the search has found. One that stops at its first solution
   * never finds the others.
   */
  const listMembers = (index: number) =>
    listSymmetricSolutions(search, summary.classes[index].first).flatMap(({ symmetry, queens }) => {
      const solution = locateSolution(trace, queens);
      return solution ? { solution, caption: nameAsDrawn(symmetry, session.notation) } : [];
    });

  const findFirstNumber = (index: number) =>
    locateSolution(trace, summary.classes[index].first)!.number;
  const middleSolution = $derived(list.scrolledTo ? trace.solution(list.scrolledTo) : undefined);
</script>

<!--
  Lists the solutions by class. A class has those that are rotations or reflections of each other.
-->
<p role="status">
  <b>{plural(count, 'class', 'classes')}</b> up to rotation and reflection: {classSizes.join(', ')}.
</p>
<VirtualRows
  bind:width
  label="Classes"
  {count}
  middle={middleSolution && summary.classIndexOf(middleSolution.state.queens)}
  onmove={(row) => (list.scrolledTo = row === undefined ? undefined : findFirstNumber(row))}
  rowHeight={Math.round(
    (Math.ceil(SYMMETRIES.length / columns) * (thumbnailRem + CAPTION_REM) + HEADING_REM) * rem,
  )}
>
  {#snippet row(index)}
    {const members = $derived(listMembers(index))}
    <h3>
      Class {formatInteger(index + 1)}
      <span class="muted">· {plural(members.length, 'solution')}</span>
    </h3>
    <div style:grid-template-columns="repeat({columns}, minmax(0, 1fr))">
      {#each members as member (member.caption)}<SolutionTile
          presenter={session.presenter}
          highlighted={list.highlighted}
          {onopen}
          size={thumbnailRem}
          {...member}
        />{/each}
    </div>
  {/snippet}
</VirtualRows>

<style>
  p {
    padding: 0 0.75rem 0.4rem;
  }

  h3 {
    padding: 0.4rem 0.35rem 0;
    border-top: 1px solid var(--line);

    span {
      font-weight: 400;
    }
  }

  div {
    display: grid;
  }
</style>
