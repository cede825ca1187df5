<script lang="ts">
  import { resultOrError, UserError } from '../../../core/user-error.ts';
  import { getSession } from '../../../shell/page/context.ts';
  import type { ViewModel } from '../../../shell/view-model.ts';
  import { unpackCourse } from '../course.ts';
  import CourseEditor from './CourseEditor.svelte';
  import CoursePage from './CoursePage.svelte';
  import ErrorCard from '../../../shell/controls/ErrorCard.svelte';

  // Every view is given its model, and this one has no state.
  // eslint-disable-next-line no-empty-pattern
  const {}: { model: ViewModel } = $props();
  const session = getSession();
  const packed = $derived(session.route.course);
  const course = $derived(packed && resultOrError(() => unpackCourse(packed)));
</script>

{#if course instanceof UserError}
  <ErrorCard error={course} />
{:else if course}
  <CoursePage {course} {packed} />
{:else}
  <CourseEditor />
{/if}
