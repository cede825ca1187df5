/** Pyodide's files. The page fetches them, since the sandbox has no network. */
export type PythonFiles = Record<'loader' | 'module' | 'wasm' | 'library' | 'lock', ArrayBuffer>;

/** The first message to a Python worker. */
export interface PythonSetup {
  files: PythonFiles;
  /** If this is undefined, the worker only makes a snapshot and sends it back. */
  snapshot?: Uint8Array;
}

/** A host's Content-Security-Policy applies inside the sandbox too, and may forbid one of these. */
export type Forbidden = 'inline scripts' | 'eval' | 'data: workers' | 'data: scripts';

/** A worker's reply to its first message. After it, the worker is ready for one task. */
export interface Started {
  snapshot?: Uint8Array;
  error?: string;
  forbidden?: Forbidden;
}
