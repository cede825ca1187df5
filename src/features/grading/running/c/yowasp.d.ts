// The package names a file of types, but does not include it.
declare module '@yowasp/clang' {
  type Files = import('./clang-flags.ts').FileTree;
  type Stream = (bytes: Uint8Array | null) => void;

  /** With no arguments, it only loads the compiler. It throws if the command fails. */
  export function runClang(
    args: string[] | null,
    files: Files,
    options: { stdout?: Stream; stderr?: Stream; decodeASCII?: boolean; fetchProgress?(): void },
  ): Promise<Files | undefined>;
}
