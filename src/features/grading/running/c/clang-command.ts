import { runClang } from '@yowasp/clang';

interface FileTree {
  [name: string]: FileTree | string | Uint8Array;
}

/** Turns paths such as `a/b.h` into the nested folders that `@yowasp/clang` takes. */
function createFileTree(files: Record<string, string | Uint8Array>): FileTree {
  const root: FileTree = {};
  for (const [path, content] of Object.entries(files)) {
    const parts = path.split('/');
    const folder = parts
      .slice(0, -1)
      .reduce((parent, name) => (parent[name] ??= {}) as FileTree, root);
    folder[parts.at(-1)!] = content;
  }
  return root;
}

/** Without this, the first command would load Clang and print its progress. */
export const loadClang = (): Promise<unknown> => runClang(null, {}, { fetchProgress() {} });

/**
 * Runs a Clang command that makes one file, and returns that file. It throws if the command fails.
 * The file comes through standard output, because the library copies a whole file at each write to
 * it, which takes longer than the compiling.
 */
export async function runClangCommand(
  command: string[],
  files: Record<string, string | Uint8Array>,
  onMessage: (text: string) => void,
): Promise<Uint8Array> {
  const chunks: Uint8Array[] = [];
  const decoder = new TextDecoder();
  await loadClang();
  await runClang([...command, '-o', '-'], createFileTree(files), {
    stdout: (bytes) => bytes && chunks.push(bytes),
    stderr: (bytes) => onMessage(decoder.decode(bytes ?? undefined, { stream: true })),
    decodeASCII: false,
  });
  return new Uint8Array(await new Blob(chunks as BlobPart[]).arrayBuffer());
}
