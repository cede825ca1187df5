<script lang="ts">
  import ExternalLink from '@lucide/svelte/icons/external-link';
  import { fullName } from '../../../core/strategy.ts';
  import { readInteger } from '../../../core/text/read-integer.ts';
  import { resultOrError, UserError } from '../../../core/user-error.ts';
  import { strategyById } from '../../../problems/queens/strategies/index.ts';
  import { formatUrl } from '../../../shell/page/address-bar.svelte.ts';
  import { getSession } from '../../../shell/page/context.ts';
  import { linkTo } from '../../../shell/routing/route.ts';
  import { load, save } from '../../../shell/storage/store.ts';
  import { HAS_RUNTIMES } from '../../grading/ui/sandbox/python.ts';
  import {
    createDefaultAssignment,
    formatAssignmentId,
    KINDS,
    MAX_NUMBER,
    readAssignment,
    type Assignment,
    type Kind,
  } from '../assignment.ts';
  import Field from '../../../shell/controls/Field.svelte';
  import Select from '../../../shell/controls/Select.svelte';
  import LinkToCopy from '../../../shell/controls/LinkToCopy.svelte';

  /** The id of the homework that the teacher set last is stored under this key. */
  const STORAGE_KEY = 'queenscope.homework.set';
  const LANGUAGES: Record<string, string> = { py: 'Python', js: 'JavaScript' };

  const session = getSession();
  const lastAssignment = resultOrError(() => readAssignment(load(() => localStorage, STORAGE_KEY)));
  let assignment = $state.raw(
    lastAssignment instanceof UserError ? createDefaultAssignment('trace') : lastAssignment,
  );
  const { kind, n, method, number } = $derived(assignment);
  const { summary, sizes } = $derived(KINDS[kind]);
  const listMethods = (kind: Kind) =>
    KINDS[kind].methods.filter((id) => HAS_RUNTIMES || id !== 'py');
  const url = $derived(
    formatUrl(
      linkTo({ view: 'homework', homework: formatAssignmentId(assignment) }, session.route),
    ),
  );

  function updateAssignment(change: Partial<Assignment>) {
    assignment = { ...assignment, ...change };
    save(() => localStorage, STORAGE_KEY, formatAssignmentId(assignment));
  }

  const renumber = (text: string) =>
    session.tryOrShowError(() =>
      updateAssignment({ number: readInteger(text, 'The number', 1, MAX_NUMBER) }),
    );
</script>

<section class="card column" aria-label="Set homework">
  <h2>Set homework</h2>
  <div class="fields">
    <Select
      label="Kind"
      options={Object.entries(KINDS).map(([id, { title }]) => [id as Kind, title] as const)}
      value={kind}
      onchange={(kind) =>
        updateAssignment({
          ...createDefaultAssignment(kind, number),
          method: listMethods(kind)[0],
        })}
    />
    {#if kind !== 'complete'}
      <Select
        label={kind === 'mend' ? 'Language' : 'Strategy'}
        options={listMethods(kind).map(
          (id) => [id, LANGUAGES[id] ?? fullName(strategyById(id))] as const,
        )}
        value={method}
        onchange={(method) => updateAssignment({ method })}
      />
    {/if}
    <Select
      label="Board"
      options={sizes
        .toSorted((a, b) => a - b)
        .map((size) => [String(size), `${size} × ${size}`] as const)}
      value={String(n)}
      onchange={(size) => updateAssignment({ n: Number(size) })}
    />
    <label for="homework-number">Number</label>
    <Field id="homework-number" inputmode="numeric" value={String(number)} oncommit={renumber} />
  </div>
  <p>
    {summary} Each name gets its own variant, and another number gives new ones.
    <b>It is for practice, not for exams:</b> with no server, a student can look up the answer.
  </p>
  <LinkToCopy {url}>
    <a class="button outlined" href={url} target="_blank">Try it<ExternalLink /></a>
  </LinkToCopy>
</section>

<style>
  section {
    padding: 0.6rem 0.85rem 0.75rem;
    overflow-y: auto;
    --qr-side: 11rem;
  }

  h2 {
    font-size: var(--large);
  }

  b {
    font-weight: 600;
  }
</style>
