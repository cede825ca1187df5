/** Pyodide's files. The page fetches them, since the sandbox has no network. */
export type PythonFiles = Record<'loader' | 'module' | 'wasm' | 'library' | 'lock', ArrayBuffer>;

/** The first message to a Python worker. */
export interface PythonSetup {
  files: PythonFiles;
  /** A copy of a started interpreter's memory. Without it, the worker only makes one and sends it back. */
  snapshot?: Uint8Array;
}

/** A web server's Content-Security-Policy applies inside the sandbox too, and may forbid one of these. */
export type Forbidden = 'inline scripts' | 'eval' | 'data: workers' | 'data: scripts';

/** A worker's reply to its first message. After it, the worker is ready for one task. */
export interface Started {
  snapshot?: Uint8Array;
  error?: string;
  forbidden?: Forbidden;
}
