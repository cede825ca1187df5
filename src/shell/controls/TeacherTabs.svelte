<!-- These tabs switch between the teacher's two pages. -->
<script lang="ts">
  import { openTeachersPage } from '../commands.ts';
  import { getSession } from '../page/context.ts';
  import Segmented from './Segmented.svelte';

  const { page }: { page: 'course' | 'homework' } = $props();
  const session = getSession();
</script>

<div class="row">
  <h2>For teachers</h2>
  <Segmented
    label="Teachers’ pages"
    options={{ course: 'Your course', homework: 'Set or mark homework' }}
    value={page}
    onchange={(chosen) => openTeachersPage(session, chosen)}
  />
</div>

<style>
  div {
    column-gap: 0.85rem;
    padding-inline: 0.35rem;
  }
</style>
