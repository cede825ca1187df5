<script lang="ts">
  import { resultOrError, UserError } from '../../../core/user-error.ts';
  import HandOut from '../../../shell/controls/HandOut.svelte';
  import { getSession } from '../../../shell/page/context.ts';
  import { linkTo } from '../../../shell/routing/route.ts';
  import { load, save } from '../../../shell/storage/store.ts';
  import { createAssignment, readAssignment, type Assignment } from '../assignment.ts';
  import { fitChoices, needsFullApp } from '../question.ts';
  import QuestionsEditor from './QuestionsEditor.svelte';

  /** The id of the homework that the teacher set last is stored under this key. */
  const STORAGE_KEY = 'queenscope.homework.set';

  const session = getSession();
  const last = resultOrError(() => readAssignment(load(() => localStorage, STORAGE_KEY)));
  let assignment = $state.raw(
    last instanceof UserError ? createAssignment(1, [fitChoices()]) : last,
  );

  function change(changed: Assignment) {
    assignment = changed;
    save(() => localStorage, STORAGE_KEY, changed.id);
  }
</script>

<section class="card column" aria-label="Set homework">
  <h2>Set homework</h2>
  <p class="muted">
    This homework gets a link of its own. A course’s homework is set under “Your course”.
  </p>
  <QuestionsEditor {assignment} language={session.route.code} onchange={change} />
  <p>
    Each student gets their own variants. A change makes a new link, so finish the questions before
    you hand it out. <b>It is for practice, not for exams:</b> with no server, a student can look up the
    answers.
  </p>
  <HandOut
    link={linkTo({ view: 'homework', homework: assignment.id }, session.route)}
    needsFullApp={assignment.questions.some(needsFullApp)}
    fileName="homework-{assignment.number}.html"
  />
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
