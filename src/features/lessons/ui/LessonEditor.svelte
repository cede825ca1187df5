<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import Play from '@lucide/svelte/icons/play';
  import Plus from '@lucide/svelte/icons/plus';
  import Share from '@lucide/svelte/icons/share-2';
  import Undo from '@lucide/svelte/icons/undo-2';
  import { tick } from 'svelte';
  import { onceOnDoubleClick } from '../../../shell/page/clicks.ts';
  import { getSession } from '../../../shell/page/context.ts';
  import { download } from '../../../shell/page/download.ts';
  import { offlineCopyWith } from '../../../shell/page/offline-copy.ts';
  import type { Link } from '../../../shell/routing/route.ts';
  import type { Authoring } from '../authoring.svelte.ts';
  import { LessonsState } from '../navigation.svelte.ts';
  import { packLesson, playable } from '../packing.ts';
  import { faultsIn } from '../stop.ts';
  import { playMarkdown, readChosen } from './sources.ts';
  import Segmented from '../../../shell/controls/Segmented.svelte';
  import EarlierDrafts from '../../../shell/controls/EarlierDrafts.svelte';
  import StopEditor from './StopEditor.svelte';

  const EXAMPLE = '# Title\n\n## The first stop\n\n[Show](#n=4&step=10)\n\nIts caption.';

  const { authoring }: { authoring: Authoring } = $props();
  const session = getSession();
  const lessonsState = session.service(LessonsState);
  const { lesson, markdown, fault } = $derived(authoring);
  const showsMarkdown = $derived(lessonsState.editorForm === 'markdown' || !!fault);
  const fileName = $derived(
    lesson.title
      .toLowerCase()
      .match(/[\p{L}\d]+/gu)
      ?.slice(0, 8)
      .join('-') ?? 'lesson',
  );
  let list = $state<HTMLElement>();

  /** With the Lab's text, which its link alone would not bring. */
  const now = () =>
    ({
      ...session.current,
      speed: undefined,
      ...session.model.contentKeys?.(),
    }) as Link;

  async function add() {
    authoring.add(now());
    lessonsState.editorForm = 'stops';
    await tick();
    list!.lastElementChild!.querySelector('input')!.focus();
  }

  async function open({ currentTarget }: { currentTarget: HTMLInputElement }) {
    const text = await readChosen(session, currentTarget);
    if (text !== undefined) authoring.replace(text);
  }

  function share() {
    if (!playMarkdown(session, markdown)) return;
    session.dialog = 'share-link';
  }

  function saveOffline() {
    if (!session.attempt(() => playable(markdown))) return;
    offlineCopyWith(packLesson(markdown)).then(
      (page) => download(`${fileName}.html`, page),
      ({ message }: Error) => (session.notice = { text: message }),
    );
  }
</script>

<div class="row">
  <button class="primary" disabled={!!fault} onclick={onceOnDoubleClick(add)}>
    <Plus />Add this moment
  </button>
  {#if authoring.canUndo}
    <button class="outlined" onclick={() => authoring.undo()}><Undo />Undo</button>
  {/if}
  <span class="row push">
    <EarlierDrafts drafts={authoring.drafts} onchoose={({ text }) => authoring.replace(text)} />
    <label class="button small">
      Open a file<input class="unseen" type="file" onchange={open} />
    </label>
    <button class="small" onclick={() => authoring.replace('')}>Start anew</button>
    <Segmented
      label="Form"
      options={{ stops: 'Stops', markdown: 'Markdown' }}
      value={showsMarkdown ? 'markdown' : 'stops'}
      onchange={(form) => (lessonsState.editorForm = form)}
    />
  </span>
</div>
{#if showsMarkdown}
  <textarea
    aria-label="Markdown"
    rows="16"
    spellcheck="false"
    placeholder={EXAMPLE}
    value={markdown}
    oninput={({ currentTarget }) => authoring.write(currentTarget.value)}></textarea>
  {#each fault ? [fault] : faultsIn(lesson.stops) as text (text)}<p class="fault small">
      {text}
    </p>{/each}
{:else}
  <input
    aria-label="Title of the lesson"
    placeholder="Title of the lesson"
    value={lesson.title}
    oninput={({ currentTarget }) => authoring.edit({ title: currentTarget.value })}
  />
  <ol bind:this={list}>
    {#each lesson.stops as stop, index (index)}<StopEditor
        {authoring}
        {stop}
        {index}
        {now}
      />{/each}
  </ol>
  <p class="muted small">
    Go to a moment in any view, open this again with <kbd>Shift</kbd> <kbd>L</kbd>, and add it. A
    caption may have *emphasis* and `code`. A line that starts with “&gt; Answer:” stays hidden
    until it is asked for.
  </p>
{/if}
{#if session.route.lesson}
  <p class="muted small">
    A link holds a lesson as it was. After a change, play it or get its link again.
  </p>
{/if}
{#if !authoring.drafts.isStored}
  <p class="fault small">The browser cannot store this draft. Download it before you close this.</p>
{/if}
<div class="row foot">
  <button class="outlined" onclick={() => playMarkdown(session, markdown)}><Play />Play it</button>
  <button class="outlined" onclick={share}><Share />Get its link</button>
  <button class="outlined" onclick={() => download(`${fileName}.md`, markdown)}>
    <Download />Download Markdown
  </button>
  <button class="outlined" onclick={saveOffline}><Download />Offline copy with it</button>
</div>

<style>
  ol {
    display: grid;
    gap: 0.6rem;
    margin: 0;
    padding: 0;
    list-style: none;
  }

  input:not(.unseen) {
    font-weight: 600;
  }

  /* A long lesson would put these out of sight. */
  :global([data-space='roomy']) .foot {
    position: sticky;
    bottom: -1.25rem;
    margin-bottom: -1.25rem;
    padding-block: 0.5rem;
    border-top: 1px solid var(--line);
    background: var(--panel);
  }

  .fault {
    color: var(--attacked);
  }
</style>
