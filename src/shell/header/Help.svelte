<script lang="ts">
  import { COMMAND_GROUPS, isOffered } from '../commands.ts';
  import { OPENINGS } from '../../features/explore/welcome.ts';
  import { keyLabels } from '../shortcuts.ts';
  import Dialog from '../controls/Dialog.svelte';
  import { getSession } from '../page/context.ts';

  const session = getSession();
</script>

<Dialog title="Help" width={46}>
  <div class="row">
    <p>
      The puzzle: put <i>n</i> queens on an <i>n</i> × <i>n</i> board so that no two share a row, a column
      or a diagonal. Queenscope shows a program solving it, one step at a time.
    </p>
    {#if !session.embed}
      <button class="primary" onclick={() => OPENINGS.tour.open(session)}>
        {OPENINGS.tour.label}
      </button>
      <button class="outlined" onclick={() => (session.dialog = 'lessons')}>Lessons</button>
      <button class="outlined" onclick={() => session.openHomework()}>Homework</button>
    {/if}
  </div>
  <div class="groups">
    {#each Object.entries(COMMAND_GROUPS) as [name, commands] (name)}
      <section>
        <h3>{name}</h3>
        <dl>
          {#each Object.values(commands).filter( (command) => isOffered(session, command) ) as command (command)}
            <div>
              <dt>{command.label}</dt>
              <dd>
                {#each keyLabels(command) as key (key)}<kbd>{key}</kbd>{/each}
              </dd>
            </div>
          {/each}
        </dl>
      </section>
    {/each}
  </div>
  <p class="muted">
    On the board, a number at the edge counts that line’s options. In the tree, time runs from left
    to right, and the lens enlarges the steps around this one. Where a subtree is too narrow to
    draw, a few of its real paths stand for it, each down to where it ends.
  </p>
  <p class="muted">
    Scroll on the tree or the timeline to zoom, or pinch the tree. Click a node to go there, or a
    line of code to stop there. Tab to the tree to walk it: <kbd>↑</kbd> parent, <kbd>↓</kbd> child,
    <kbd>←</kbd>
    <kbd>→</kbd>
    sibling,
    <kbd>Enter</kbd> go there.
  </p>
</Dialog>

<style>
  .row p {
    flex: 1 1 16rem;
  }

  .groups {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(17rem, 100%), 1fr));
    gap: 0.75rem 2.5rem;
  }

  h3 {
    margin-bottom: 0.25rem;
    border-bottom: 1px solid var(--line);
  }

  dl div,
  dd {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 0.25rem;
    min-height: 1.5rem;
  }
</style>
