<!-- The open roster, the column that takes the marks, and the button that downloads the gradebook. -->
<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import X from '@lucide/svelte/icons/x';
  import { plural } from '../../../core/text/format.ts';
  import Field from '../../../shell/controls/Field.svelte';
  import Select from '../../../shell/controls/Select.svelte';
  import { ignoreSecondClick } from '../../../shell/page/clicks.ts';
  import { getSession } from '../../../shell/page/context.ts';
  import { download } from '../../../shell/page/download.ts';
  import type { ClassList, MatchedEntry, StudentMark } from '../roster/class-list.ts';
  import { listGradeColumns } from '../roster/gradebook-file.ts';
  import type { Roster } from '../roster/read-roster.ts';

  interface Props {
    classList: ClassList;
    roster: Roster;
    matched: MatchedEntry[];
    marks: StudentMark[];
    defaultHeading: string;
    /** A gradebook that is saved too early would look finished, and lack marks. */
    isMarking: boolean;
  }

  const { classList, roster, matched, marks, defaultHeading, isMarking }: Props = $props();
  const session = getSession();
  const { heading, points } = $derived(classList.getColumn(defaultHeading));
  const columns = $derived(listGradeColumns(roster));
  const ownHeadings = $derived([...new Set(columns.map((column) => column.heading))]);
  const hasOwnPoints = $derived(
    columns.some((column) => column.heading === heading && column.points),
  );
  const isNew = $derived(!ownHeadings.includes(heading));

  function save() {
    // Blackboard tells the delimiter by the ending of the file's name.
    const ending =
      roster.delimiter === '\t'
        ? (/\.(xls|tsv)$/i.exec(classList.fileName)?.[0] ?? '.txt')
        : '.csv';
    download(`queenscope-gradebook${ending}`, classList.formatGradebook(marks, defaultHeading));
    const unmarked = marks.filter(({ status }) => status === 'to check').length;
    const undecided = matched.filter(({ doubt, isDecided }) => doubt && !isDecided).length;
    const gaps = [
      unmarked &&
        `${plural(unmarked, 'student has', 'students have')} handed in work and no mark yet.`,
      undecided &&
        `${plural(undecided, 'file counts', 'files count')} for nobody until you decide.`,
    ].filter(Boolean);
    session.notice = gaps.length
      ? { text: `That gradebook is unfinished. ${gaps.join(' ')}`, isNote: true }
      : undefined;
  }
</script>

<div class="row bar">
  <span class="roster">
    <b>{classList.fileName}</b>
    <button
      aria-label="Remove the roster"
      title="Remove the roster"
      onclick={() => classList.close()}
    >
      <X />
    </button>
  </span>
  {#if roster.kind !== 'worksheet'}
    {#if ownHeadings.length}
      <Select
        hideLabel
        label="Column for the marks"
        options={[['', 'A new column'], ...ownHeadings.map((own) => [own, own] as const)]}
        value={isNew ? '' : heading}
        onchange={(chosen) => classList.chooseColumn(chosen)}
      />
    {/if}
    {#if isNew}
      <Field
        aria-label="Name of the new column"
        size={22}
        value={heading}
        oncommit={(text) => session.tryOrShowError(() => classList.chooseColumn(text))}
      />
    {/if}
  {/if}
  {#if hasOwnPoints}
    <span>out of {points}</span>
  {:else}
    <label>
      out of <Field
        inputmode="decimal"
        size={4}
        value={String(points)}
        oncommit={(text) => session.tryOrShowError(() => classList.setPoints(text))}
      />
    </label>
  {/if}
  <button class="primary push" disabled={isMarking} onclick={ignoreSecondClick(save)}>
    <Download />Download gradebook
  </button>
</div>

<style>
  .bar {
    padding: 0.5rem 0.75rem;
    border-block: 1px solid var(--line);
    background: var(--background);

    :global(select) {
      max-width: 13rem;
    }
  }

  .roster {
    display: flex;
    align-items: center;
    max-width: 14rem;
  }

  b {
    overflow: hidden;
    font-weight: 600;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
</style>
