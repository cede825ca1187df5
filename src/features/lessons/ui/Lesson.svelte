<script lang="ts">
  import { resultOrError, UserError } from '../../../core/user-error.ts';
  import { getSession } from '../../../shell/page/context.ts';
  import { endLesson } from '../navigation.svelte.ts';
  import { playable } from '../packing.ts';
  import { sourceOf } from './sources.ts';
  import StopCard from './StopCard.svelte';

  const session = getSession();
  const value = $derived(session.route.lesson);
  /** A lesson that is kept in the browser may be begun again, changed, under the same name. */
  const isBeginning = $derived(session.route.stop === undefined);
  const source = $derived.by(() => {
    void isBeginning;
    return value && resultOrError(() => sourceOf(value));
  });
  const lesson = $derived(
    typeof source === 'string' ? resultOrError(() => playable(source)) : source,
  );
</script>

{#if lesson instanceof UserError}
  <section class="card row" aria-label="Lesson">
    <p role="alert">{lesson.message}</p>
    {#if !session.embed}<button class="outlined push" onclick={() => endLesson(session)}>
        Close
      </button>{/if}
  </section>
{:else if lesson}
  {#key lesson}<StopCard {lesson} />{/key}
{/if}

<style>
  section {
    flex: none;
    padding: 0.4rem 0.75rem;
    border-color: var(--attacked);
  }
</style>
