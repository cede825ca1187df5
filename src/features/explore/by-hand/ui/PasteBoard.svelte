<script lang="ts">
  import { untrack } from 'svelte';
  import { Job } from '../../../../core/playback/job.svelte.ts';
  import type { ParseResult } from '../../../../problems/queens/board-text/parse-tasks.ts';
  import {
    checkBoardBytes,
    decodeBoard,
  } from '../../../../problems/queens/board-text/read-board.ts';
  import { getSession } from '../../../../shell/page/context.ts';
  import { load, save } from '../../../../shell/storage/store.ts';
  import { EditorState } from '../board-editor.svelte.ts';
  import { usePasted } from '../pasted.ts';
  import { readInBackground } from './read-in-background.ts';
  import Dialog from '../../../../shell/controls/Dialog.svelte';
  import JobProgress from '../../../../shell/controls/JobProgress.svelte';
  import BoardPicker from './BoardPicker.svelte';

  const STORAGE_KEY = 'queenscope.boardText';

  const session = getSession();
  const editorState = session.service(EditorState);
  let job = $state.raw<Job>();
  let readings = $state.raw<ParseResult>();
  const boards = $derived(readings?.boards ?? []);

  // The tab's own store carries the text through a reload.
  editorState.pastedText ||= load(() => sessionStorage, STORAGE_KEY);
  $effect(() => void save(() => sessionStorage, STORAGE_KEY, editorState.pastedText));

  $effect(() => {
    const text = job?.failure?.message;
    if (text) untrack(() => (session.notice = { text }));
  });
  // Reading ends with the dialog, and also when Back changes the page behind it.
  $effect(() => {
    void session.model;
    return () => job?.stop();
  });

  function read(file?: File) {
    forgetReading();
    job = new Job('Reading', async (signal) => {
      if (file) {
        checkBoardBytes(file.size);
        const bytes = await file.arrayBuffer();
        signal.throwIfAborted();
        editorState.pastedText = decodeBoard(bytes);
      }
      readings = await readInBackground(editorState.pastedText, session.route.n, signal);
      if (readings.boards.length === 1) usePasted(session, readings, 0);
    });
    void job.start();
  }

  function forgetReading() {
    job?.stop();
    job = readings = session.notice = undefined;
  }

  function open({ currentTarget: input }: { currentTarget: HTMLInputElement }) {
    const [file] = input.files!;
    input.value = '';
    if (file) read(file);
  }
</script>

<Dialog title="Paste or open a board" width={35}>
  <p class="muted">
    Paste what your program printed: a grid, a list of columns such as <kbd>[1, 3, 0, 2]</kbd>,
    (row, column) pairs, or squares such as <kbd>b4 d5</kbd>. In a grid, <kbd>#</kbd> is a blocked square.
  </p>
  <!-- svelte-ignore a11y_autofocus -->
  <textarea
    aria-label="Board text"
    rows={boards.length > 1 ? 5 : 10}
    spellcheck="false"
    autofocus
    bind:value={editorState.pastedText}
    oninput={forgetReading}
    {@attach (box) => box.select()}></textarea>
  <div class="row">
    <label class="button outlined">
      Open a file <input class="unseen" type="file" onchange={open} />
    </label>
    <button class={['push', boards.length > 1 ? 'outlined' : 'primary']} onclick={() => read()}>
      Use this board
    </button>
  </div>
  {#if job}<div class="late"><JobProgress {job} /></div>{/if}
  {#if boards.length > 1}
    <BoardPicker {boards} onpick={(index) => usePasted(session, readings!, index)} />
  {/if}
</Dialog>

<style>
  /* A wrapped line would hide the shape of a grid. */
  textarea {
    white-space: pre;
  }

  /* Most texts are read before a progress bar could be taken in. */
  .late {
    animation: 0.4s step-end wait;

    &:empty {
      display: none;
    }
  }

  @keyframes wait {
    from {
      position: absolute;
      visibility: hidden;
    }
  }
</style>
