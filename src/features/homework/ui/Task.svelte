<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import type { Snippet } from 'svelte';
  import type { Attempt } from '../attempt.svelte.ts';
  import { KINDS } from '../assignment.ts';
  import CopyButton from '../../../shell/controls/CopyButton.svelte';
  import { ignoreSecondClick } from '../../../shell/page/clicks.ts';
  import { getSession } from '../../../shell/page/context.ts';
  import { download } from '../../../shell/page/download.ts';
  import EraseWork from '../../../shell/controls/EraseWork.svelte';

  interface Props {
    attempt: Attempt;
    /** A sentence on how far the work has come. It must not reveal whether the work is right. */
    status: string;
    instructions: Snippet;
    /** The board or the program that the student works on. */
    subject: Snippet;
    /** The controls for giving the answer. */
    children: Snippet;
  }

  const { attempt, status, instructions, subject, children }: Props = $props();
  const session = getSession();
  const { assignment, name } = $derived(attempt);
  const title = $derived(`Homework ${assignment.number}: ${KINDS[assignment.kind].title}`);
  const text = $derived(`${name}, ${title}. ${attempt.formatResult(session.route)}`);
  const fileName = $derived(
    `homework-${assignment.number}-${assignment.kind}-${name.replace(/[^\p{L}\p{N}]+/gu, '-')}.txt`,
  );
  let field = $state<HTMLInputElement>();
</script>

<div class="task">
  <section class="card column brief" aria-label="Homework">
    <div class="row">
      <h2>{title}</h2>
      <button class="push name" title="Enter another name" onclick={() => attempt.leave()}>
        {name}<span class="muted small">Not you?</span>
      </button>
    </div>
    {@render instructions()}
  </section>
  <div class="card pane subject">{@render subject()}</div>
  <section class="card column" aria-label="Your answer">{@render children()}</section>
  <section class="card column" aria-label="Hand in">
    <h2>Hand in</h2>
    <p>
      <b>{status}</b>
      Give your teacher this text, or its file. Nothing is sent from here.
      {#if !attempt.isStored}<b>
          This browser cannot store your work, so a reload will lose it.
        </b>{/if}
    </p>
    <input
      bind:this={field}
      class="muted small"
      aria-label="Your result"
      readonly
      value={text}
      onfocus={() => field!.select()}
    />
    <div class="row">
      <CopyButton label="Copy result" text={() => text} {field} />
      <button class="outlined" onclick={ignoreSecondClick(() => download(fileName, `${text}\n`))}>
        <Download />Download result
      </button>
      <span class="push"><EraseWork /></span>
    </div>
  </section>
</div>

<style>
  .task {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--gap);
    width: min(76rem, 100%);
    margin-inline: auto;
  }

  section {
    padding: 0.6rem 0.85rem 0.75rem;
    font-size: var(--prose);
  }

  .brief h2 {
    font-size: var(--large);
  }

  .name {
    flex: 0 1 auto;
    white-space: normal;
    overflow-wrap: anywhere;
  }

  :global([data-space='stacked']) .subject {
    height: min(100vw + 1rem, 30rem, 90svh);
  }

  :global([data-space='large']) {
    .task {
      flex: 1;
      grid-template: auto minmax(min-content, 1fr) auto / minmax(0, 1fr) minmax(0, 1fr);
      min-height: 0;
      overflow-y: auto;
    }

    .subject {
      grid-area: 1 / 1 / 4;
    }
  }
</style>
