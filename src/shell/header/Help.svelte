<script lang="ts">
  import { problemOf } from '../../problems/index.ts';
  import { isQueens } from '../../problems/queens/rules/search.ts';
  import { isOffered } from '../commands.ts';
  import { getFeatures, getSession } from '../page/context.ts';
  import { collectCommands, keyLabels } from '../shortcuts.ts';
  import Dialog from '../controls/Dialog.svelte';

  const session = getSession();
  const features = getFeatures();
  const buttons = features.flatMap(({ helpButtons = [] }) => helpButtons);
</script>

<Dialog title="Help" width={46}>
  <div class="row">
    <p>
      {#if session.route.view === 'lab'}
        The Lab runs your own recursive program, and shows its calls one step at a time. Click a
        line number to set a breakpoint.
      {:else}
        The problem: {problemOf(session.route).summary} Queenscope shows a program solving it, one step
        at a time.
      {/if}
    </p>
    {#each session.embed ? [] : buttons as { label, run, isPrimary } (label)}
      <button class={isPrimary ? 'primary' : 'outlined'} onclick={() => run(session)}>
        {label}
      </button>
    {/each}
  </div>
  <div class="groups">
    {#each Object.entries(collectCommands(features)) as [name, commands] (name)}
      <section>
        <h3>{name}</h3>
        <dl>
          {#each commands.filter((command) => isOffered(session, command)) as command (command)}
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
    {#if isQueens(session.route)}On the board, a number at the edge counts the options in that row
      or column.{/if} In the tree, time runs from left to right, and the lens enlarges the steps around
    this one. Where a subtree is too narrow to draw, only a few of its paths are drawn, each to its full
    depth.
  </p>
  <p class="muted">
    Scroll on the tree or the timeline to zoom, or pinch the tree. Click a node to go there, or a
    line of code to set a breakpoint. Tab to the tree to move through it: <kbd>↑</kbd> parent,
    <kbd>↓</kbd>
    child,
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
