import { EventEmitter } from 'events';
import { hostObjects } from '../javascript/format-values.ts';
import type { Reporter } from '../javascript/reporter.ts';
import { toBuffer } from './buffer.ts';
import type { EventLoop } from './event-loop.ts';
import { MORE_INPUT, wrapPartialModule } from './unsupported.ts';

/** Matches a prompt such as "Press Enter to continue", which takes no line of the input. */
const PAUSE = /\b(press|hit)\b.*\b(enter|return|key)\b.*\b(to|for)\b/i;

/** Imitates Node's `stdin` and `readline`, and a page's `prompt`, on the text that the user typed. */
export function createInput(reporter: Reporter, loop: EventLoop) {
  let rest = reporter.task.input;
  let encoding: string | undefined;

  function read(length = rest.length): string {
    const text = rest.slice(0, length);
    [rest, reporter.hasReadInput] = [rest.slice(length), true];
    return text;
  }

  function ask(question: unknown = ''): string {
    reporter.print(String(question), 'prompt');
    const isPause =
      PAUSE.test(String(question)) && !(rest && /size|number|\bn\b/i.test(String(question)));
    const line = isPause
      ? '\n'
      : read(rest.indexOf('\n') + 1) || reporter.halt('unsupported', MORE_INPUT);
    // A terminal echoes what is typed, and that ends the line with the prompt.
    reporter.print(reporter.isMidLine ? line : '', 'echo');
    return line.slice(0, -1);
  }

  function readChunk() {
    const text = read();
    return text ? (encoding ? text : toBuffer(text)) : null;
  }

  const stdin = Object.assign(new EventEmitter(), {
    fd: 0,
    read: readChunk,
    setEncoding: (name: string) => ((encoding = name), stdin),
    ...Object.fromEntries(
      ['resume', 'pause', 'destroy', 'unref'].map((name) => [name, (): unknown => stdin]),
    ),
    async *[Symbol.asyncIterator]() {
      if (rest) yield readChunk();
    },
  });
  stdin.once('newListener', () =>
    loop.schedule(() => {
      stdin.emit('readable');
      if (rest && stdin.listenerCount('data')) stdin.emit('data', readChunk());
      loop.schedule(() => (stdin.emit('end'), stdin.emit('close')));
    }),
  );

  function createInterface(options?: { prompt?: string; input?: unknown }) {
    let prompt = options?.prompt ?? '> ';
    let [isClosed, questions] = [false, 0];
    const lines = Object.assign(new EventEmitter(), {
      question(question: string, ...more: unknown[]) {
        const callback = more.find((it) => typeof it === 'function');
        const answer = (deliver: (line: string) => void) => {
          const line = ask(question);
          questions++;
          loop.schedule(() => (questions--, deliver(line)));
        };
        return callback ? answer(callback as () => void) : new Promise(answer);
      },
      close() {
        if (isClosed) return;
        isClosed = true;
        lines.emit('close');
      },
      prompt: () => reporter.print(prompt, 'prompt'),
      setPrompt: (text: string) => void (prompt = text),
      pause() {},
      resume() {},
      async *[Symbol.asyncIterator]() {
        while (rest) yield ask();
      },
    });
    // The input stays open until every question is answered, as it would at a terminal.
    const end = () => (questions ? loop.schedule(end) : lines.close());
    lines.once('newListener', () =>
      loop.schedule(() => {
        while (rest && !isClosed && lines.listenerCount('line')) lines.emit('line', ask());
        loop.schedule(end);
      }),
    );
    hostObjects.add(lines);
    return lines;
  }

  const moveCursor = () => true;
  return {
    ask,
    read,
    stdin: wrapPartialModule('process.stdin', stdin),
    readline: wrapPartialModule('readline', {
      createInterface,
      promises: { createInterface },
      ...{ cursorTo: moveCursor, moveCursor, clearLine: moveCursor, clearScreenDown: moveCursor },
    }),
  };
}
