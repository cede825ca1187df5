<script lang="ts">
  import { untrack } from 'svelte';
  import { Job } from '../../../../core/playback/job.svelte.ts';
  import { UserError } from '../../../../core/user-error.ts';
  import {
    parseTasks,
    type ParseResult,
  } from '../../../../problems/queens/board-text/parse-tasks.ts';
  import {
    checkBoardBytes,
    decodeBoard,
  } from '../../../../problems/queens/board-text/read-board.ts';
  import { getSession } from '../../../../shell/page/context.ts';
  import { createWorkerPool } from '../../../../shell/page/worker-pool.ts';
  import { load, save } from '../../../../shell/storage/store.ts';
  import { EditorState } from '../board-editor.svelte.ts';
  import { openPastedBoard } from '../open-pasted-board.ts';
  import ParseWorker from './parse-worker.ts?worker&inline';
  import Dialog from '../../../../shell/controls/Dialog.svelte';
  import JobProgress from '../../../../shell/controls/JobProgress.svelte';
  import BoardPicker from './BoardPicker.svelte';

  const STORAGE_KEY = 'queenscope.boardText';

  const session = getSession();
  const editorState = session.service(EditorState);
  let job = $state.raw<Job>();
  let parsed = $state.raw<ParseResult>();
  const boards = $derived(parsed?.boards ?? []);

  // Session storage keeps the text through a reload.
  editorState.pastedText ||= load(() => sessionStorage, STORAGE_KEY);
  $effect(() => void save(() => sessionStorage, STORAGE_KEY, editorState.pastedText));

  $effect(() => {
    const text = job?.failure?.message;
    if (text) untrack(() => (session.notice = { text }));
  });
  // Parsing stops when the dialog closes, and when Back changes the page behind it.
  $effect(() => {
    void session.model;
    return () => job?.stop();
  });

  /**
   * Parses in a worker, since a long text can take over a second. Parsing cannot pause, so aborting
   * terminates the worker.
   */
  async function parseInWorker(
    text: string,
    boardSize: number,
    signal: AbortSignal,
  ): Promise<ParseResult> {
    const workerCount = 1;
    const pool = createWorkerPool(async () => ({ default: ParseWorker }), parseTasks, workerCount);
    signal.addEventListener('abort', () => pool.close());
    const parsing = pool.run((tasks) => tasks.parse(text, boardSize), signal);
    const result = await parsing.finally(() => pool.close());
    if (typeof result === 'string') throw new UserError(result);
    return result;
  }

  function parse(file?: File) {
    clearParsed();
    job = new Job('Reading', async (signal) => {
      if (file) {
        checkBoardBytes(file.size);
        const bytes = await file.arrayBuffer();
        signal.throwIfAborted();
        editorState.pastedText = decodeBoard(bytes);
      }
      parsed = await parseInWorker(editorState.pastedText, session.route.n, signal);
      if (parsed.boards.length === 1) openPastedBoard(session, parsed, 0);
    });
    void job.start();
  }

  function clearParsed() {
    job?.stop();
    job = parsed = session.notice = undefined;
  }

  function openFile({ currentTarget: input }: { currentTarget: HTMLInputElement }) {
    const [file] = input.files!;
    input.value = '';
    if (file) parse(file);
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
    oninput={clearParsed}
    {@attach (box) => box.select()}></textarea>
  <div class="row">
    <label class="button outlined">
      Open a file <input class="unseen" type="file" onchange={openFile} />
    </label>
    <button class={['push', boards.length > 1 ? 'outlined' : 'primary']} onclick={() => parse()}>
      Use this board
    </button>
  </div>
  {#if job}<div class="late"><JobProgress {job} /></div>{/if}
  {#if boards.length > 1}
    <BoardPicker {boards} onpick={(index) => openPastedBoard(session, parsed!, index)} />
  {/if}
</Dialog>

<style>
  /* A wrapped line would hide the shape of a grid. */
  textarea {
    white-space: pre;
  }

  /* The progress bar appears late, because most texts are parsed before anyone could read it. */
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
