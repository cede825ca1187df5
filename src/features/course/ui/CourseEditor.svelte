<!-- The page on which a teacher makes a course, and gets its link. -->
<script lang="ts">
  import ArrowDown from '@lucide/svelte/icons/arrow-down';
  import ArrowUp from '@lucide/svelte/icons/arrow-up';
  import Undo from '@lucide/svelte/icons/undo-2';
  import X from '@lucide/svelte/icons/x';
  import { untrack } from 'svelte';
  import { LANGUAGE_NAMES, LANGUAGES } from '../../../core/listings/listing.ts';
  import { plural } from '../../../core/text/format.ts';
  import HandOut from '../../../shell/controls/HandOut.svelte';
  import NotationFields from '../../../shell/controls/NotationFields.svelte';
  import SavedWorkMenu from '../../../shell/controls/SavedWorkMenu.svelte';
  import Select from '../../../shell/controls/Select.svelte';
  import TeacherTabs from '../../../shell/controls/TeacherTabs.svelte';
  import { ignoreSecondClick } from '../../../shell/page/clicks.ts';
  import { getSession } from '../../../shell/page/context.ts';
  import { savedWork } from '../../../shell/page/saved-work.ts';
  import { needsFullApp } from '../../homework/question.ts';
  import { findAssignment } from '../items.ts';
  import QuestionsEditor from '../../homework/ui/QuestionsEditor.svelte';
  import { getTitle, linkToCourse, MAX_TITLE_LENGTH, type Course, type Item } from '../course.ts';
  import { SavedCourses } from '../saved-courses.ts';
  import AddItems from './AddItems.svelte';
  import ItemLabel from './ItemLabel.svelte';
  import { pickStyle } from '../../../shell/routing/common-keys.ts';

  const session = getSession();
  const courses = new SavedCourses(savedWork, () => session.route);
  const course = $derived(courses.current);
  const { items, numbering, origin, fill, code } = $derived(course);
  /** The index of the homework whose questions are shown. */
  let editing = $state<number>();
  /** Undo puts back the item that was removed last. */
  let removed = $state.raw<{ item: Item; index: number }>();

  // The teacher's own pages follow the course's style too, so lessons and homework are made in it.
  $effect(() => {
    void [numbering, origin, fill, code];
    untrack(() =>
      queueMicrotask(() => session.route.view === 'course' && session.change(pickStyle(course))),
    );
  });

  const change = (changed: Partial<Course>) =>
    session.tryOrShowError(() => courses.change(changed));

  function rearrange(arrange: (all: Item[]) => Item[]) {
    [editing, removed] = [undefined, undefined];
    session.tryOrShowError(() => courses.setItems(arrange));
  }

  const swap = (a: number, b: number) =>
    items[b] && rearrange((all) => all.with(a, all[b]).with(b, all[a]));

  function remove(index: number) {
    const item = items[index];
    rearrange((all) => all.toSpliced(index, 1));
    removed = { item, index };
  }

  const putBack = ({ item, index }: { item: Item; index: number }) =>
    rearrange((all) => all.toSpliced(index, 0, item));

  function add(item: Item) {
    courses.setItems((all) => [...all, item]);
    editing = item.kind === 'homework' ? items.length - 1 : undefined;
  }

  function open(key?: string) {
    [editing, removed] = [undefined, undefined];
    courses.open(key);
  }
</script>

<TeacherTabs page="course" />
<div class="editor">
  <section class="card column" aria-label="Your course">
    <div class="row">
      <input
        class="title"
        aria-label="Title of the course"
        placeholder="Title of your course"
        maxlength={MAX_TITLE_LENGTH}
        bind:value={() => course.title, (title) => change({ title })}
      />
      <SavedWorkMenu
        label="Other courses"
        buttonClass="outlined"
        items={courses.others.map(({ key, savedAt, value }) => ({
          title: getTitle(value),
          detail: plural(value.items.length, 'item'),
          savedAt,
          open: () => open(key),
          remove: () => courses.delete(key),
        }))}
      />
      {#if items.length}<button class="outlined" onclick={() => open()}>New course</button>{/if}
    </div>
    <div class="fields">
      <Select
        label="Language"
        options={LANGUAGES.map((id) => [
          id,
          id === 'typescript'
            ? 'JavaScript or TypeScript'
            : id === 'cpp'
              ? 'C or C++'
              : LANGUAGE_NAMES[id],
        ])}
        value={code ?? 'pseudocode'}
        onchange={(code) => change({ code: code === 'pseudocode' ? undefined : code })}
      />
      <NotationFields conventions={course} onchange={change} />
    </div>
    <ol aria-label="Items">
      {#each items as item, index (index)}
        {const assignment = $derived(findAssignment(item))}
        <li>
          <div class="row">
            <ItemLabel {item} />
            <span class="tools">
              {#if assignment}
                <button
                  aria-pressed={editing === index}
                  onclick={() => (editing = editing === index ? undefined : index)}
                >
                  Questions
                </button>
              {/if}
              <button
                aria-label="Move item {index + 1} up"
                title="Move up"
                aria-disabled={!index}
                onclick={ignoreSecondClick(() => swap(index, index - 1))}
              >
                <ArrowUp />
              </button>
              <button
                aria-label="Move item {index + 1} down"
                title="Move down"
                aria-disabled={index === items.length - 1}
                onclick={ignoreSecondClick(() => swap(index, index + 1))}
              >
                <ArrowDown />
              </button>
              <button
                aria-label="Remove item {index + 1}"
                title="Remove"
                onclick={ignoreSecondClick(() => remove(index))}
              >
                <X />
              </button>
            </span>
          </div>
          {#if editing === index && assignment}
            <div class="column questions">
              <QuestionsEditor
                {assignment}
                language={code}
                onchange={({ id }) => change({ items: items.with(index, { ...item, value: id }) })}
              />
            </div>
          {/if}
        </li>
      {:else}
        <li class="muted">
          Add lessons, homework and Lab exercises. Your students get one page that lists them.
        </li>
      {/each}
    </ol>
    <AddItems {items} onadd={add} />
    {#if removed}<div>
        <button onclick={() => putBack(removed!)}><Undo />Undo the removal</button>
      </div>{/if}
    {#if !courses.isStored}<p>
        <b>This browser cannot store the course. Keep its link, which has all of it.</b>
      </p>{/if}
  </section>
  <section class="card column" aria-label="The link for your class">
    <h2>The link for your class</h2>
    {#if items.length}
      <p>The whole course is inside this link. After a change, give your class the new one.</p>
      <HandOut
        link={linkToCourse(course)}
        fileName="course.html"
        needsFullApp={items.some((item) => findAssignment(item)?.questions.some(needsFullApp))}
      />
    {:else}
      <p class="muted">
        The link appears here when the course has an item. It needs no server and no account.
      </p>
    {/if}
    <p class="muted">To mark your students’ own programs, open their files in the Lab.</p>
  </section>
</div>

<style>
  .editor {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--gap);

    :global([data-space='large']) & {
      flex: 1;
      grid-template: minmax(0, 1fr) / minmax(0, 1fr) 25rem;
      min-height: 0;
    }
  }

  section {
    gap: 0.7rem;
    padding: 0.85rem;
    overflow-y: auto;
    --qr-side: 13rem;
  }

  h2,
  .title {
    font-size: var(--large);
    font-weight: 600;
  }

  .title {
    flex: 1 1 12rem;
  }

  @media (width >= 40rem) {
    .fields {
      grid-template-columns: repeat(2, auto minmax(0, 14rem));
      justify-content: start;
    }
  }

  ol {
    padding: 0;
    list-style: none;
  }

  li {
    padding-block: 0.45rem;
    border-top: 1px solid var(--line);

    > .row {
      column-gap: 0.75rem;
    }
  }

  .tools {
    display: flex;
    margin-left: auto;
  }

  .questions {
    margin-top: 0.45rem;

    @media (width >= 40rem) {
      margin-left: 2.95rem;
    }
  }
</style>
