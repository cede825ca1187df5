import { runClang } from '@yowasp/clang';
import { MAX_MEMORY_BYTES } from '../../limits.ts';
import { blankLiterals } from '../../submissions/lexer.ts';
import type { CompileJob, Compiler } from './build.ts';
import { CLANG_FLAGS, createFileTree } from './clang-flags.ts';
import { RUNTIME_FILES } from './runtime-files.ts';

const STACK_BYTES = 64 * 2 ** 20;

const LINK_FLAGS = [
  ...['-lc-printscan-long-double', '-lwasi-emulated-process-clocks', '-lwasi-emulated-signal'],
  // With the stack at the lowest addresses, an overflow traps and does not overwrite other data.
  `-Wl,--stack-first,-z,stack-size=${STACK_BYTES},--max-memory=${MAX_MEMORY_BYTES},--strip-all`,
  '-Wl,--export=__stack_pointer',
];

/** The driver would link a sanitizer's library, so these go straight to the compiler. runtime/host-wasm.c has the handlers. */
function chooseChecks({ files }: CompileJob): string[] {
  const code = blankLiterals(Object.values(files).join('\n'), 'c');
  const hasPlainLong = /(?<!\blong\s+)\blong\b(?!\s+(long|double)\b)|\b\d+U?L\b/i.test(code);
  const onLong = hasPlainLong
    ? ',signed-integer-overflow,unsigned-integer-overflow,shift-base,shift-exponent,implicit-signed-integer-truncation'
    : '';
  return ['sanitize', 'sanitize-recover'].flatMap((name) => [
    '-Xclang',
    `-f${name}=null,array-bounds${onLong}`,
  ]);
}

/** Without this, the first build would load Clang and print its progress. */
export const loadClang = (): Promise<unknown> => runClang(null, {}, { fetchProgress() {} });

/** Returns a compiler that makes WebAssembly. `prebuilt` has the files of `PREBUILT` that the language needs. */
export const createClang =
  (prebuilt: Record<string, Uint8Array>): Compiler<Uint8Array> =>
  async (job) => {
    const isCpp = job.language === 'cpp';
    const command = [
      ...(isCpp ? ['clang++', '-include-pch', 'library.pch', 'allocation.o'] : ['clang']),
      ...[
        ...CLANG_FLAGS[job.language],
        ...job.flags,
        ...chooseChecks(job),
        '-ferror-limit=100',
        '-fno-color-diagnostics',
      ],
      ...[
        'recorder.o',
        '-x',
        isCpp ? 'c++' : 'c',
        ...job.sources,
        ...LINK_FLAGS,
        '-o',
        'program.wasm',
      ],
    ];
    const decoder = new TextDecoder();
    let messages = '';
    const print = (bytes: Uint8Array | null) =>
      void (messages += decoder.decode(bytes ?? undefined, { stream: true }));
    try {
      await loadClang();
      const files = createFileTree({ ...job.files, ...RUNTIME_FILES, ...prebuilt });
      const made = await runClang(command, files, {
        stdout: print,
        stderr: print,
        decodeASCII: false,
      });
      return { executable: made!['program.wasm'] as Uint8Array, messages };
    } catch (error) {
      return { messages: messages || String(error) };
    }
  };
