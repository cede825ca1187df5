<script lang="ts">
  import ArrowLeft from '@lucide/svelte/icons/arrow-left';
  import X from '@lucide/svelte/icons/x';
  import { resultOrError, UserError } from '../../../core/user-error.ts';
  import { getSession } from '../../../shell/page/context.ts';
  import { unpackCourse } from '../course.ts';
  import { pickStyle } from '../../../shell/routing/common-keys.ts';

  const session = getSession();

  function goBack() {
    const course = resultOrError(() => unpackCourse(session.route.course!));
    const style = course instanceof UserError ? {} : pickStyle(course);
    session.change({ view: 'course', homework: undefined, question: undefined, ...style });
  }
</script>

{#if !session.embed}
  <div class="row fades">
    <button class="outlined" onclick={goBack}><ArrowLeft />Back to the course</button>
    <button
      aria-label="Close the course"
      title="Close the course"
      onclick={() => session.change({ course: undefined })}
    >
      <X />
    </button>
  </div>
{/if}
